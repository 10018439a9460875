#pragma once

#include "core/base/phrase.h"

#include <cstdint>
#include <stdexcept>
#include <string>

namespace amble {

/// Why something failed. The values are the command line's exit statuses.
enum class Fault : std::uint8_t {
    Usage = 2,    ///< A setting or argument makes no sense.
    BadInput = 3, ///< A file cannot be read as what it should be.
    Missing = 4,  ///< A file, model, run or label is not there.
    Storage = 5,  ///< Something cannot be written.
    Conflict = 6, ///< Another program changed or holds the same data.
    Training = 7, ///< Fitting went wrong.
};

/// A failure whose message is meant for the user: it names the thing and the cause.
class Error : public std::runtime_error {
public:
    template <typename... Args>
    Error(Fault fault, std::format_string<Args...> message, Args&&... args)
        : std::runtime_error(phrase(message, std::forward<Args>(args)...)), m_fault(fault) {}

    [[nodiscard]] Fault fault() const { return m_fault; }

private:
    Fault m_fault;
};

/// Unwinds work that the user stopped. It is no std::runtime_error, so handlers of bad input let it pass.
class Stopped : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "Stopped."; }
};

} // namespace amble
