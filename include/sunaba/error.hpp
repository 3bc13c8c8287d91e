#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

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

/// A simulation cannot go on until it is reset.
class Breakdown : public Error {
public:
    Breakdown(const std::string& message, std::string_view key) : Error(message), setting(key) {}

    std::string_view setting;  ///< The key of the parameter to blame, or empty.
};

}  // namespace sunaba
