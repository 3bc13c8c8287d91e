#pragma once

#include <glad/gl.h>

namespace sunaba {

/// Call when a context has just become current. If it is llvmpipe's, each of its workers gets a core of its
/// own. They wake for a fraction of a millisecond at a time, and some kernels then run them all on one core.
void spread_driver_threads(GLADloadfunc get_proc_address);

}  // namespace sunaba
