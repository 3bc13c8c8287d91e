// The process and the user's folders.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace sunaba {

/// From now on Ctrl+C, a hang-up and a request to terminate only make `stop_requested` true, so that the
/// program can tidy up. A second Ctrl+C ends it at once. A closed pipe or a file size limit becomes a write
/// error.
void catch_stop_signals();
[[nodiscard]] bool stop_requested();
/// Whether that was the request to terminate, after which open files are finished and not thrown away.
[[nodiscard]] bool asked_to_finish();

/// False if it fails. Once a stop is requested, it gives up on a reader that has stalled.
[[nodiscard]] bool write_to_output(std::span<const std::uint8_t> bytes);
[[nodiscard]] bool output_goes_to_terminal();
[[nodiscard]] bool messages_go_to_terminal();

/// The user's pictures folder if there is one, else the working folder.
[[nodiscard]] std::filesystem::path pictures_folder();
/// The same for videos.
[[nodiscard]] std::filesystem::path videos_folder();

/// A folder of Sunaba's own for files that may be thrown away. It is made if need be.
[[nodiscard]] std::filesystem::path cache_folder();

/// A folder of Sunaba's own for files that should outlast a restart. It may not be there yet.
[[nodiscard]] std::filesystem::path state_folder();

}  // namespace sunaba
