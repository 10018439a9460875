#include "core/base/progress.h"

#include "core/base/error.h"
#include "core/base/statistics.h"

#include <thread>

namespace amble {

Progress::Progress(ReportListener onReport, NoteListener onNote)
    : m_onReport(std::move(onReport)), m_onNote(std::move(onNote)) {}

void Progress::begin(std::string stage, std::int64_t total, std::int64_t done) {
    const std::scoped_lock lock(m_mutex);
    m_report = {.stage = std::move(stage), .done = done, .total = total};
    m_doneAtStart = done;
    m_sinceStart = {};
    publish();
}

void Progress::advance(std::int64_t amount) {
    {
        const std::scoped_lock lock(m_mutex);
        m_report.done += amount;
        if (m_sinceReport.seconds() > 0.1 || m_report.done == m_report.total)
            publish();
    }
    check();
}

void Progress::note(const std::string& message) {
    const std::scoped_lock lock(m_mutex);
    if (m_onNote)
        m_onNote(message);
}

void Progress::check() {
    if (m_paused) {
        while (m_paused && !m_stopped)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        // The pause must not count towards the pace.
        const std::scoped_lock lock(m_mutex);
        m_doneAtStart = m_report.done;
        m_sinceStart = {};
    }
    if (m_stopped)
        throw Stopped();
}

void Progress::publish() {
    m_sinceReport = {};
    if (const auto fresh = m_report.done - m_doneAtStart; fresh > 0 && m_report.total >= m_report.done)
        m_report.secondsLeft = m_sinceStart.seconds() * double(m_report.total - m_report.done) / double(fresh);
    if (m_onReport)
        m_onReport(m_report);
}

std::string describeDuration(double seconds) {
    if (seconds < 100)
        return std::format("{:.0f} s", seconds);
    if (seconds < 6000)
        return phrase("{:.0f} min", seconds / 60);
    return std::format("{:.1f} h", seconds / 3600);
}

double medianSeconds(int repeats, const std::function<void()>& work) {
    std::vector<double> times(repeats);
    for (double& time : times) {
        const Stopwatch clock;
        work();
        time = clock.seconds();
    }
    return median(times);
}

} // namespace amble
