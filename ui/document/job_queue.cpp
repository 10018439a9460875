#include "ui/document/job_queue.h"

#include "core/base/error.h"
#include "ui/common/post.h"

#include <QStringList>

namespace amble {

JobQueue::~JobQueue() {
    stop();
}

void JobQueue::add(const QString& title, Job job) {
    m_waiting.emplace_back(title, std::move(job));
    if (busy())
        emit changed();
    else
        startNext();
}

void JobQueue::stop() {
    if (m_progress)
        m_progress->stop();
}

void JobQueue::dropWaiting(int index) {
    if (index >= 0 && index < std::ssize(m_waiting))
        m_waiting.erase(m_waiting.begin() + index);
    emit changed();
}

void JobQueue::setPaused(bool paused) {
    m_paused = paused && busy();
    if (m_progress)
        m_progress->setPaused(paused);
    emit changed();
}

QStringList JobQueue::waiting() const {
    QStringList titles;
    for (const auto& [title, job] : m_waiting)
        titles << title;
    return titles;
}

void JobQueue::startNext() {
    m_paused = false;
    m_report = {};
    if (m_waiting.empty()) {
        emit changed();
        return;
    }
    m_title = m_waiting.front().first;
    const auto onReport = [this](const ProgressReport& report) {
        post(this, [this, report] {
            m_report = report;
            emit progressed();
        });
    };
    const auto onNote = [this](const std::string& note) {
        post(this, [this, note] { emit noted(QString::fromStdString(note)); });
    };
    m_progress = std::make_unique<Progress>(onReport, onNote);
    m_thread = std::jthread([this, job = std::move(m_waiting.front().second), &progress = *m_progress] {
        std::function<void()> finish;
        try {
            finish = job(progress);
        } catch (const Stopped&) {
            finish = [this] { emit noted(tr("Stopped: %1. What was finished is kept.").arg(m_title)); };
        } catch (const std::exception& failure) {
            finish = [this, message = QString::fromUtf8(failure.what())] { emit failed(message); };
        }
        post(this, [this, finish] {
            m_thread.join();
            if (finish)
                finish();
            m_progress.reset();
            startNext();
        });
    });
    m_waiting.pop_front();
    emit changed();
}

} // namespace amble
