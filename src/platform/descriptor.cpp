#include "platform/descriptor.hpp"

#include <unistd.h>

namespace sunaba {

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

}  // namespace sunaba
