// Counts how often each value of a uniform has reached it, for `sunaba check`.
#pragma writes counts
#pragma variant SECOND  // another kernel, with counts of its own
layout(local_size_x = 1) in;

layout(r32ui) uniform uimageBuffer counts_rw;
uniform uint value;  // 0 or 1

void main() {
    // A branch on a uniform invites a driver to compile the kernel anew for each value.
    if (value == 0U) {
        imageAtomicAdd(counts_rw, 2 * SECOND, 1U);
    } else {
        imageStore(counts_rw, 2 * SECOND + 1, imageLoad(counts_rw, 2 * SECOND + 1) + 1U);
    }
}
