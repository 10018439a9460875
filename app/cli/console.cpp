#include "app/cli/console.h"

#include "core/base/error.h"

#include <QString>
#include <indicators/progress_bar.hpp>
#include <nlohmann/json.hpp>

#include <csignal>
#include <iostream>

namespace amble {
namespace {

std::atomic<Progress*> interruptible = nullptr;

void interrupt(int signal) {
    if (Progress* progress = interruptible)
        progress->stop();
    std::signal(signal, SIG_DFL);
}

} // namespace

Console::Console()
    : m_progress([this](const ProgressReport& report) { show(report); },
                 [this](const std::string& text) { note(text); }),
      m_terminal(termcolor::_internal::is_atty(std::cerr)) {
    interruptible = &m_progress;
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a quota on files is then an error like a full disk
#endif
}

Console::~Console() {
    interruptible = nullptr;
    clearBar();
}

void Console::show(const ProgressReport& report) {
    const auto percent =
        std::size_t(report.total > 0 ? std::min<std::int64_t>(100, 100 * report.done / report.total) : 0);
    const std::string state = std::format(
        "{}%{}", percent, report.secondsLeft ? ", " + describeDuration(*report.secondsLeft) + " left" : "");
    if (!m_terminal) {
        // A log gets a line now and then, in place of a bar.
        if (m_sinceLine.seconds() > 5) {
            std::cerr << report.stage << ": " << state << '\n';
            m_sinceLine = {};
        }
        return;
    }
    namespace option = indicators::option;
    if (!m_bar)
        m_bar = std::make_unique<indicators::ProgressBar>(option::BarWidth{24}, option::Stream{std::cerr});
    m_bar->set_option(option::PrefixText{report.stage + " "});
    m_bar->set_option(option::PostfixText{state});
    m_bar->set_progress(std::min<std::size_t>(percent, 99)); // a full bar would end its line
}

void Console::clearBar() {
    if (m_bar)
        std::cerr << "\r\033[K" << std::flush;
    m_bar.reset();
}

void Console::result(const Json& value, const std::string& text) {
    clearBar();
    std::cout << (json ? value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n" : text) << std::flush;
    m_printed = true;
}

void Console::note(const std::string& message) {
    clearBar();
    std::cerr << message << '\n';
}

void Console::problems(const std::vector<std::string>& messages) {
    for (const std::string& message : messages) {
        note("Error: " + message);
        m_status = int(Fault::BadInput);
    }
}

int Console::fail(const std::string& message, int status) {
    if (!m_printed)
        result({{"error", message}}, "");
    note(message);
    return status;
}

std::string columns(const std::vector<std::vector<std::string>>& rows) {
    const auto length = [](const std::string& cell) { return std::size_t(QString::fromStdString(cell).size()); };
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], length(row[i]));
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            text += row[i] + std::string(i + 1 < row.size() ? widths[i] + 2 - length(row[i]) : 0, ' ');
        text += '\n';
    }
    return text;
}

} // namespace amble
