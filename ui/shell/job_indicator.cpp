#include "ui/shell/job_indicator.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QProgressBar>
#include <QToolButton>

namespace amble {

JobIndicator::JobIndicator(JobQueue& queue) {
    constexpr int full = 1000;
    QLabel* text = makeLabel();
    auto* bar = named(new QProgressBar, "progress", tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    auto* stop = named(new QToolButton, "stopJob", tr("Stop"));
    stop->setIcon(icon("stop"));
    stop->setToolTip(tr("Stop. What is finished is kept."));
    fill(this, row({nullptr, text, bar, stop}));
    const auto refresh = [=, this, &queue] {
        const ProgressReport& report = queue.report();
        const QString stage = report.stage.empty() ? queue.title() : qs(report.stage);
        const QString running =
            report.secondsLeft ? tr("%1, %2 left").arg(stage, qs(describeDuration(*report.secondsLeft))) : stage;
        text->setText(queue.paused() ? tr("%1, paused").arg(stage) : running);
        bar->setRange(0, full);
        bar->setValue(report.total > 0 ? int(full * report.done / report.total) : 0);
        setVisible(queue.busy());
    };
    connect(stop, &QToolButton::clicked, &queue, &JobQueue::stop);
    connect(&queue, &JobQueue::changed, this, refresh);
    connect(&queue, &JobQueue::progressed, this, refresh);
    hide();
}

} // namespace amble
