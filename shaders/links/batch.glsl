// For a kernel that runs over one batch of links or hinges, and defines `solve`. A batch is one colour,
// whose members share no ball and get an invocation each; or several small ones, which one takes in turn.
layout(local_size_x = 64) in;

#include "shared/invocation.glsl"

uniform uint batch_start;
uniform uint batch_end;
uniform uint batch_run;  // members for each invocation

void solve(uint index);

void main() {
    if (invocation_index() >= (batch_end - batch_start) / batch_run) return;
    uint start = batch_start + invocation_index() * batch_run;
    for (uint index = start; index < start + batch_run; ++index) solve(index);
}
