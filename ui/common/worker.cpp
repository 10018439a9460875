#include "ui/common/worker.h"

#include "ui/common/post.h"

namespace amble {

Worker::Worker() {
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
    m_pool.waitForDone();
}

void Worker::cancel() {
    if (m_latest)
        m_latest->stop();
    m_latest.reset();
    m_pool.clear();
}

void Worker::start(std::function<std::function<void()>(Progress&)> work) {
    cancel();
    m_latest = std::make_shared<Progress>();
    // The pool orders this too, but with locks that the thread sanitizer cannot see.
    static std::mutex handOver;
    const std::scoped_lock giving(handOver);
    m_pool.start([this, work = std::move(work), progress = m_latest] {
        {
            const std::scoped_lock taking(handOver);
        }
        std::function<void()> deliver;
        try {
            deliver = work(*progress);
        } catch (const std::exception& failure) {
            deliver = [this, message = QString::fromUtf8(failure.what())] { emit failed(message); };
        }
        post(this, [this, deliver, progress] {
            if (progress == m_latest) {
                m_latest.reset();
                deliver();
            }
        });
    });
}

} // namespace amble
