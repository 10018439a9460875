#pragma once

#include "ui/document/job_queue.h"

#include <QWidget>

namespace amble {

/// A queue's progress and time left, with a button to stop it. It shows only while the queue is busy.
class JobIndicator : public QWidget {
    Q_OBJECT

public:
    explicit JobIndicator(JobQueue& queue);
};

} // namespace amble
