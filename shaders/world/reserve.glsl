// Places in a list for a whole work group at once. Atomics on one counter wait for each other, and cores that fill
// one list in turns take its cache lines from each other. The including kernel declares counters_rw.
shared uint reserved;

// The first of `count` places in the list that the counter counts. Every invocation must call this, once.
uint reserve(int counter, uint count) {
    if (gl_LocalInvocationIndex == 0U) reserved = 0U;
    memoryBarrierShared();
    barrier();
    uint place = count > 0U ? atomicAdd(reserved, count) : 0U;
    memoryBarrierShared();
    barrier();
    if (gl_LocalInvocationIndex == 0U) reserved = imageAtomicAdd(counters_rw, counter, reserved);
    memoryBarrierShared();
    barrier();
    return reserved + place;
}
