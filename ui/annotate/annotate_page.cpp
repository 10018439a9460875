#include "ui/annotate/annotate_page.h"

#include "ui/annotate/extraction_panel.h"
#include "ui/annotate/region_inspector.h"
#include "ui/annotate/signals_view.h"
#include "ui/annotate/timeline.h"
#include "ui/annotate/track_actions.h"
#include "ui/annotate/track_list.h"
#include "ui/annotate/video_list.h"
#include "ui/annotate/viewer.h"
#include "ui/annotate/walk_panel.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabWidget>
#include <QToolBar>

namespace amble {

AnnotatePage::AnnotatePage(Document& document, QAction* import)
    : m_player(document), m_viewer(new Viewer(m_player)) {
    Viewer* viewer = m_viewer;
    auto* timeline = new Timeline(m_player);
    auto* regions = new RegionInspector(m_player);
    auto* walkPanel = new WalkPanel(m_player, this);
    const auto* tracks = new TrackActions(m_player, *viewer, this);
    auto* inspector = named(new QTabWidget, "inspector", tr("Inspector"));
    inspector->addTab(scrolling(walkPanel), tr("Walk"));
    inspector->addTab(scrolling(new ExtractionPanel(m_player, *viewer, this)), tr("Extraction"));
    auto* trackList = new TrackList(m_player);
    inspector->addTab(trackList, tr("Tracks"));
    auto* walkSignals = new SignalsView(m_player);
    // Qt would give the focus to the page's first field, which then takes the keys as text.
    connect(inspector, &QTabWidget::tabBarClicked, viewer, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    connect(walkPanel, &WalkPanel::wanted, inspector, [=] { inspector->setCurrentIndex(0); });
    connect(&document, &Document::inputRequested, regions, &RegionInspector::showInputOf);
    connect(&document, &Document::reversed, this, [this, &document](int video) {
        if (isVisible() && video != m_player.video().id && document.catalogue().videos.contains(video))
            m_player.open(video, 0, 0);
    });
    connect(regions, &RegionInspector::stripChanged, this, [=](const Strip& strip) {
        timeline->setDropped(strip.dropped);
        walkPanel->showQuality(strip);
        walkSignals->setStrip(strip);
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{viewer, timeline, trackList})
        tracks->offerMenuOn(widget);
    const auto toggleTab = [=](int tab) {
        return [=] {
            viewer->setFocus();
            inspector->setCurrentIndex(inspector->currentIndex() == tab ? 0 : tab);
        };
    };
    makeAction(this, "showTracks", tr("Show or hide the list of tracks"), {Qt::Key_Y}, toggleTab(2));
    makeAction(this, "showExtraction", tr("Show or hide the extraction settings"), {Qt::Key_P}, toggleTab(1));
    makeAction(this, "toggleComparison", tr("Compare two flow settings"), {Qt::SHIFT | Qt::Key_C},
               [=] { regions->toggleComparison(); });

    QWidget* stage = column({{viewer, 1}, makeTransport(viewer, tracks->tools())});
    stage->layout()->setSpacing(0);
    QWidget* time = column({{timeline, 1}, walkSignals});
    time->layout()->setSpacing(1);
    QSplitter* middle = makeSplitter(Qt::Vertical, "annotateRows", {{stage, 370}, {time, 160}, {regions, 140}});
    auto* empty = new EmptyState;
    empty->say(tr("No videos yet"), tr("Drop videos or folders of frames here, or choose them."), import);
    auto* pages = new QStackedLayout(this);
    pages->addWidget(empty);
    pages->addWidget(makeSplitter(Qt::Horizontal, "annotateColumns",
                                  {{new VideoList(m_player, this), 230}, {middle, 780}, {inspector, 270}}));
    const auto choose = [pages, &document] { pages->setCurrentIndex(document.catalogue().videos.empty() ? 0 : 1); };
    connect(&document, &Document::changed, this, choose);
    choose();
    setFocusProxy(viewer);
}

AnnotatePage::~AnnotatePage() {
    // The children use the player, which as a member would go first.
    qDeleteAll(findChildren<TrackActions*>());
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* AnnotatePage::makeTransport(Viewer* viewer, const QList<QAction*>& tools) {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    const auto stepBy = [this](int frames) { return [this, frames] { m_player.step(frames); }; };
    QAction* play = makeAction(
        this, "play", tr("Play or pause"), {Qt::Key_Space}, [this] { m_player.setPlaying(!m_player.playing()); },
        "play");
    bar->addActions(
        {findChild<QAction*>("previousKeyframe"),
         makeAction(this, "back", tr("Previous frame"), {Qt::Key_D, Qt::Key_Left}, stepBy(-1), "back"), play,
         makeAction(this, "forward", tr("Next frame"), {Qt::Key_F, Qt::Key_Right}, stepBy(1), "forward"),
         findChild<QAction*>("nextKeyframe")});
    makeAction(this, "backTen", tr("Ten frames back"), {Qt::Key_C, Qt::SHIFT | Qt::Key_Left}, stepBy(-10));
    makeAction(this, "forwardTen", tr("Ten frames on"), {Qt::Key_V, Qt::SHIFT | Qt::Key_Right}, stepBy(10));
    makeAction(this, "start", tr("First frame"), {Qt::Key_Home}, stepBy(-maxFrameCount));
    makeAction(this, "end", tr("Last frame"), {Qt::Key_End}, stepBy(maxFrameCount));
    connect(&m_player, &Player::playingChanged, play,
            [this, play] { play->setIcon(icon(m_player.playing() ? "pause" : "play")); });

    auto* speed = named(new QComboBox, "speed", tr("Playback speed"));
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        speed->addItem(QString("%1×").arg(factor), factor);
    speed->setCurrentText("1×");
    speed->setFocusPolicy(Qt::NoFocus);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { m_player.setSpeed(speed->currentData().toDouble()); });
    makeAction(this, "slower", tr("Play slower"), {Qt::Key_BracketLeft},
               [=] { speed->setCurrentIndex(std::max(0, speed->currentIndex() - 1)); });
    makeAction(this, "faster", tr("Play faster"), {Qt::Key_BracketRight},
               [=] { speed->setCurrentIndex(std::min(speed->count() - 1, speed->currentIndex() + 1)); });
    bar->addWidget(speed);

    QLabel* position = named(makeLabel(), "position", tr("Position"));
    position->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    position->setMinimumWidth(60);
    position->setIndent(8);
    connect(&m_player, &Player::moved, position, [this, position] {
        position->setText(QString("%1 / %2").arg(m_player.frame()).arg(m_player.video().frames - 1));
    });
    bar->addWidget(position);

    for (QAction* tool : tools) {
        if (tool)
            bar->addAction(tool);
        else
            bar->addSeparator();
    }
    bar->addSeparator();
    bar->addAction(
        makeAction(this, "fit", tr("Fit the picture"), {Qt::CTRL | Qt::Key_0}, [=] { viewer->fit(); }, "fit"));
    makeAction(this, "closeUp", tr("Zoom to the selected person"), {Qt::Key_Z}, [=] { viewer->closeUp(); });
    makeAction(this, "zoomIn", tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, [=] { viewer->zoomBy(1.4); });
    makeAction(this, "zoomOut", tr("Zoom out"), {Qt::Key_Minus}, [=] { viewer->zoomBy(1 / 1.4); });
    return bar;
}

void AnnotatePage::showFrame(int video, int frame, int track) {
    m_player.open(video, frame, track);
    if (Player::TrackState state = m_player.stateOf(track); std::exchange(state.hidden, false))
        m_player.setState(track, state);
    m_viewer->closeUp();
}

void AnnotatePage::hideEvent(QHideEvent* /*event*/) {
    m_player.setPlaying(false);
}

} // namespace amble
