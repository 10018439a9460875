#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <deque>
#include <thread>

namespace amble {

/// Long work, done in order on a thread of its own, which can be paused and stopped.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// What a job returns is then called on the window's thread; it may be empty.
    using Job = std::function<std::function<void()>(Progress&)>;

    ~JobQueue() override;

    void add(const QString& title, Job job);
    /// Stops the running job; those waiting go on.
    void stop();
    void dropWaiting(int index);
    void setPaused(bool paused);

    [[nodiscard]] bool busy() const { return m_progress != nullptr; }
    [[nodiscard]] bool paused() const { return m_paused; }
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] const ProgressReport& report() const { return m_report; }
    [[nodiscard]] QStringList waiting() const;

signals:
    /// A job was added, started, paused or ended.
    void changed();
    void progressed();
    void noted(const QString& message);
    void failed(const QString& message);

private:
    void startNext();

    std::deque<std::pair<QString, Job>> m_waiting;
    QString m_title;
    ProgressReport m_report;
    bool m_paused = false;
    std::unique_ptr<Progress> m_progress;
    std::jthread m_thread;
};

} // namespace amble
