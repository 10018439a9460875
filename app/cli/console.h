#pragma once

#include "core/base/progress.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <vector>

namespace indicators {
class ProgressBar;
}

namespace amble {

using Json = nlohmann::ordered_json;

/// A command's terminal: results on standard output, and progress, notes and problems on standard error.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// The first Ctrl+C stops it; a second ends the program at once.
    Progress& progress() { return m_progress; }

    /// Prints `value` under --json, and `text` otherwise.
    void result(const Json& value, const std::string& text);
    void note(const std::string& message);
    /// Reports inputs that were skipped, and makes the exit status that of bad input.
    void problems(const std::vector<std::string>& messages);
    int fail(const std::string& message, int status);
    [[nodiscard]] int status() const { return m_status; }

    bool json = false;

private:
    void show(const ProgressReport& report);
    void clearBar();

    Progress m_progress;
    std::unique_ptr<indicators::ProgressBar> m_bar;
    Stopwatch m_sinceLine;
    bool m_terminal;
    bool m_printed = false;
    int m_status = 0;
};

/// Rows as aligned columns.
std::string columns(const std::vector<std::vector<std::string>>& rows);

} // namespace amble
