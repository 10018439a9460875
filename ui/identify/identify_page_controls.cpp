// The part of IdentifyPage that builds its buttons and keys, and keeps them up to date.

#include "ui/common/widgets.h"
#include "ui/document/model_offer.h"
#include "ui/identify/gallery_dialogs.h"
#include "ui/identify/identify_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace amble {

QWidget* IdentifyPage::makeSources() {
    auto* button = new QPushButton(tr("Source"));
    auto* menu = new QMenu(button);
    menu->addAction(makeAction(this, "watchFile", tr("A video file…"), {Qt::Key_V},
                               [this] { watch(QFileDialog::getOpenFileName(this, tr("Watch a video"))); }));
    menu->addAction(makeAction(this, "watchStream", tr("A stream…"), {}, [this] {
        watch(QInputDialog::getText(this, tr("Watch a stream"), tr("Its address, such as rtsp://camera.local/live"))
                  .trimmed());
    }));
    QMenu* cameras = menu->addMenu(tr("A camera"));
    connect(cameras, &QMenu::aboutToShow, this, [this, cameras] {
        cameras->clear();
        for (const QString& device : qs(LiveSource::cameras()))
            cameras->addAction(device, this, [this, device] { watch(device); });
        if (cameras->isEmpty())
            cameras->addAction(tr("None is plugged in"))->setEnabled(false);
    });
    menu->addSeparator();
    menu->addAction(makeAction(this, "closeSource", tr("Close the source"), {}, [this] { stop(); }));
    button->setMenu(menu);
    return button;
}

QWidget* IdentifyPage::makeEnrolling() {
    auto* button = new QPushButton(tr("Enrol"));
    button->setObjectName("enrolMenu");
    auto* menu = new QMenu(button);
    menu->addAction(makeAction(this, "enrolVideos", tr("Enrol from a video of each person…"), {Qt::Key_E},
                               [this] { askWhoWalks(this, m_document, runName(), {}); }));
    menu->addAction(makeAction(this, "enrolLabelled", tr("Enrol all labelled people"), {}, [this] {
        withDefaultModels(this, m_document, [this] {
            m_document.startEnrolment(tr("Enrol all labelled people"),
                                      [run = runName()](Project& project, Progress& progress) {
                                          return enrolLabelled(project, run, progress);
                                      });
        });
    }));
    button->setMenu(menu);
    return button;
}

QWidget* IdentifyPage::makeSeekBar() {
    connect(m_position, &QSlider::valueChanged, this, &IdentifyPage::seek);
    const auto skip = [this](double seconds) {
        return [this, seconds] { seek(m_view.frame.number + qRound(seconds * m_view.video.fps)); };
    };
    makeAction(this, "seekBack", tr("Five seconds back"), {Qt::Key_Left}, skip(-5));
    makeAction(this, "seekOn", tr("Five seconds on"), {Qt::Key_Right}, skip(5));
    return m_position;
}

QWidget* IdentifyPage::makeControls() {
    m_run->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_run->setMinimumContentsLength(18);
    m_state->setWordWrap(false);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_play = makeAction(this, "playSource", tr("Pause"), {Qt::Key_Space}, [this] {
        if (m_view.source.ended)
            watch(QString(m_source));
        else
            m_session->setPaused(!m_session->paused());
        showState();
    });
    m_blur = makeAction(this, "blurPeople", tr("Blur people"), {Qt::Key_B}, [this] {
        for (LiveViewer* viewer : {m_viewer, m_presentation.data()})
            if (viewer)
                viewer->setBlurPeople(m_blur->isChecked());
        showSelected();
    });
    m_blur->setCheckable(true);
    auto* blur = new QCheckBox(m_blur->text());
    connect(blur, &QCheckBox::clicked, m_blur, &QAction::trigger);
    connect(m_blur, &QAction::toggled, blur, &QCheckBox::setChecked);
    m_export = makeAction(this, "exportAnnotated", tr("Export the video…"), {}, [this] {
        exportVideo();
        showState();
    });
    m_withBoard = makeAction(this, "exportWithBoard", tr("With the matches beside it"), {}, [] {});
    m_withBoard->setCheckable(true);
    auto* exporting = new QToolButton;
    exporting->setDefaultAction(m_export);
    exporting->setObjectName(m_export->objectName());
    exporting->setPopupMode(QToolButton::MenuButtonPopup);
    exporting->setMenu(new QMenu(exporting));
    exporting->menu()->addAction(m_withBoard);
    QAction* present = makeAction(this, "present", tr("Present"), {Qt::Key_F5}, [this] { startPresentation(); });
    return row({makeEnrolling(),
                makeSources(),
                makeButton(m_play),
                {m_state, 1},
                makeLabel(tr("Run")),
                m_run,
                blur,
                exporting,
                makeButton(present)},
               8);
}

void IdentifyPage::startPresentation() {
    delete m_presentation;
    m_presentation = new LiveViewer(MatchBoard(m_document.folder()));
    m_presentation->setParent(this, Qt::Window);
    m_presentation->setObjectName("presentation");
    m_presentation->setAttribute(Qt::WA_DeleteOnClose);
    m_presentation->addActions({m_play, m_blur, findChild<QAction*>("seekBack"), findChild<QAction*>("seekOn")});
    m_presentation->addAction(tr("End the presentation"), Qt::Key_Escape, m_presentation, &QWidget::close);
    m_presentation->setBlurPeople(m_blur->isChecked());
    m_presentation->setView(m_view);
    if (m_view.source.ended)
        seek(0);
    else if (!m_session)
        m_presentation->setMessage(tr("Press Esc, and choose a video, camera or stream."));
    m_presentation->showFullScreen();
    m_presentation->activateWindow();
}

void IdentifyPage::showState() {
    const bool paused = m_session && m_session->paused();
    const QString playing = paused ? tr("Play") : tr("Pause");
    m_play->setText(m_view.source.ended ? tr("Play again") : playing);
    m_play->setEnabled(m_session != nullptr);
    const QString toStart = LiveSource::isLive(m_source.toStdString()) ? tr("Record…") : tr("Export the video…");
    m_export->setText(m_recording ? tr("Stop recording") : toStart);
    m_export->setEnabled(m_view.frames > 0);
    m_position->setEnabled(m_view.video.frames > 0 && !m_recording);
    if (const QSignalBlocker quiet(m_position); !m_position->isSliderDown()) {
        m_position->setRange(0, std::max(0, m_view.video.frames - 1));
        m_position->setValue(m_view.frame.number);
    }
    QStringList state{qs(m_view.video.name)};
    const auto clock = [&](int frame) {
        const int seconds = int(frame / m_view.video.fps);
        return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    };
    if (m_view.video.frames > 0 && m_view.video.fps > 0)
        state << clock(m_view.frame.number) + " / " + clock(m_view.video.frames - 1);
    if (m_view.frames > 0 && !paused && !m_view.source.ended)
        state << tr("%1 frames/s").arg(m_view.rate, 0, 'f', 0);
    if (m_view.source.dropped > 0)
        state << tr("%1 dropped").arg(m_view.source.dropped);
    m_state->setText(state.join(" · "));
}

} // namespace amble
