// What the checks found, as plain text and as JSON.
#pragma once

#include <span>
#include <string>

#include "app/check/check.hpp"

namespace sunaba {

/// The version, the device and its driver.
[[nodiscard]] std::string report_heading(const DeviceInfo& device);
[[nodiscard]] std::string to_text(const CheckResult& result);
/// A number that is not finite is left out, since JSON has none.
[[nodiscard]] std::string to_json(const DeviceInfo& device, std::span<const CheckResult> results);

}  // namespace sunaba
