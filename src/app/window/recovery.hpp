#pragma once

#include <filesystem>

namespace sunaba {

struct Workbench;

/// Asks whether to bring back the newest autosave in the folder whose window is gone, if there is one.
void offer_recovery(Workbench& workbench, const std::filesystem::path& folder);

}  // namespace sunaba
