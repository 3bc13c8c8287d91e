#pragma once

#include <stdexcept>

namespace sunaba {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An argument, a value or an input file that the user has to correct.
class InputError : public Error {
public:
    using Error::Error;
};

}  // namespace sunaba
