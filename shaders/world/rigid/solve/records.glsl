// What each manifold and each touch has given in this slice, if the host asked: along its normal, and across it.
#include "world/rigid/body.glsl"

#define ADD_RECORD(to, slot, along, across_) \
    if (records_bodies != 0U) imageStore(to, int(slot), imageLoad(to, int(slot)) + vec4(along, length(across_), 0, 0));
