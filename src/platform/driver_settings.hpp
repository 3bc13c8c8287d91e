#pragma once

namespace sunaba {

/// Turns off what is known to give wrong results, unless the user's environment says otherwise. Call before
/// a driver is loaded.
void avoid_driver_faults();

}  // namespace sunaba
