#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

namespace amble {

/// Runs short work off the window's thread, one piece at a time. Only the latest request counts: it stops the one
/// before, whose result is dropped. Declare a Worker after the members that its work uses, so that it ends first.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker();
    ~Worker() override;

    /// `work(progress)` runs on the worker's thread, and `done(result)` on this object's.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }
    void cancel();
    [[nodiscard]] bool busy() const { return m_latest != nullptr; }

signals:
    void failed(const QString& message);

private:
    void start(std::function<std::function<void()>(Progress&)> work);

    std::shared_ptr<Progress> m_latest;
    QThreadPool m_pool;
};

} // namespace amble
