#pragma once

#include <string>
#include <vector>

namespace sunaba {

/// In packed tests, ends the test as skipped if the command needs what this machine lacks. In a build it does
/// nothing, so there a missing program is a failure.
void skip_unless_possible(const std::vector<std::string>& command);

}  // namespace sunaba
