#include "ui/annotate/walk_panel.h"

#include "ui/common/widgets.h"
#include "ui/document/label_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace amble {

WalkPanel::WalkPanel(Player& player, QWidget* page)
    : m_player(player), m_title(makeLabel({}, "heading")), m_details(makeLabel({}, "hint")), m_labels(makeLabel()),
      m_conflict(makeLabel({}, "warning")), m_video(makeLabel({}, "hint")),
      m_quality(named(makeLabel({}, "hint"), "quality", tr("Quality of the walk"))),
      m_flaw(named(makeLabel({}, "warning"), "flaw", tr("Why the walk is poor"))) {
    auto* labelBar = new LabelBar(player.document(), page, 2, [this] {
        if (const auto here = m_player.tracksAt(m_player.frame()); m_player.track() == 0 && here.size() == 1)
            m_player.select(here.front());
        return m_player.walk() == 0 ? std::vector<WalkId>()
                                    : std::vector<WalkId>{{m_player.video().id, m_player.walk()}};
    });
    m_labels->setWordWrap(true);
    fill(this, column({m_title, m_details, m_quality, m_flaw, m_labels, m_conflict, labelBar,
                       makeOverlaySwitches(page), nullptr, m_video},
                      8));
    showQuality({});
    connect(labelBar, &LabelBar::wanted, this, &WalkPanel::wanted);
    connect(&player, &Player::changed, this, &WalkPanel::refresh);
    connect(&player, &Player::moved, this, &WalkPanel::refresh);
    refresh();
}

void WalkPanel::showQuality(const Strip& strip) {
    m_quality->setText(tr("Quality %1").arg(strip.quality.score, 0, 'f', 2));
    m_quality->setVisible(!strip.frames.empty());
    m_flaw->setText(tr("Too poor to name: %1.").arg(qs(describe(strip.quality.flaw))));
    m_flaw->setVisible(strip.quality.poor());
}

QWidget* WalkPanel::makeOverlaySwitches(QWidget* page) {
    const auto change = [this](auto member, auto value) {
        Overlays overlays = m_player.overlays();
        overlays.*member = value;
        m_player.setOverlays(overlays);
    };
    const auto toggle = [&](const QString& name, const QString& text, Qt::Key key, bool Overlays::* member) {
        auto* box = named(new QCheckBox(QString("%1 (%2)").arg(text, QKeySequence(key).toString())), name, text);
        box->setChecked(m_player.overlays().*member);
        connect(box, &QCheckBox::toggled, this, [=](bool on) { change(member, on); });
        makeAction(page, name, tr("Show or hide: %1").arg(text), {key}, [box] { box->toggle(); });
        return box;
    };
    auto* opacity = named(new QSlider(Qt::Horizontal), "opacity", tr("Opacity of the flow"));
    opacity->setRange(0, 100);
    opacity->setValue(int(100 * m_player.overlays().opacity));
    connect(opacity, &QSlider::valueChanged, this,
            [=](int percent) { change(&Overlays::opacity, percent / 100.0); });
    auto* gain = named(new QSlider(Qt::Horizontal), "gain", tr("Gain of the flow's colours"));
    gain->setRange(0, 8); // in half doublings
    gain->setPageStep(2);
    connect(gain, &QSlider::valueChanged, this,
            [=](int halves) { change(&Overlays::gain, std::exp2(float(halves) / 2)); });
    auto* silhouettes = named(new QComboBox, "silhouettes", tr("Silhouettes"));
    silhouettes->addItems(QStringList(tr("none")) + qs(namesOf(segmenters())));
    connect(silhouettes, &QComboBox::currentIndexChanged, this,
            [=](int index) { change(&Overlays::silhouettes, index > 0 ? &segmenters()[index - 1] : nullptr); });
    makeAction(page, "nextSilhouettes", tr("Show the next kind of silhouettes"), {Qt::Key_U},
               [=] { silhouettes->setCurrentIndex((silhouettes->currentIndex() + 1) % silhouettes->count()); });
    QWidget* switches =
        column({makeLabel(tr("Overlays"), "heading"), toggle("showBoxes", tr("Boxes"), Qt::Key_B, &Overlays::boxes),
                toggle("showFlow", tr("Flow in colour"), Qt::Key_W, &Overlays::flow),
                toggle("showArrows", tr("Flow as arrows"), Qt::Key_A, &Overlays::arrows),
                toggle("wholeFrame", tr("Flow of the whole frame"), Qt::Key_H, &Overlays::wholeFrame),
                row({makeLabel(tr("Silhouettes (U)")), {silhouettes, 1}}),
                row({makeLabel(tr("Opacity")), opacity, makeLabel(tr("Gain")), gain}),
                makeLabel(tr("A solid box was detected, a dashed one is carried, a hatched one is occluded, and ◆ "
                             "marks your keyframe."),
                          "hint")});
    switches->layout()->setContentsMargins(0, 10, 0, 0);
    return switches;
}

void WalkPanel::refresh() {
    const Annotation& annotation = m_player.annotation();
    const int number = m_player.walk();
    const Walk walk = number == 0 ? Walk() : annotation.walks.at(number);
    if (m_player.track() == 0) {
        m_title->setText(tr("Nothing selected"));
        m_details->setText(tr("Click a box, or press T."));
    } else if (number == 0) {
        m_title->setText(tr("Track #%1").arg(m_player.track()));
        m_details->setText(tr("It has no walk. Press I where one starts."));
    } else {
        m_title->setText(
            (walk.excluded ? tr("Excluded walk of track #%1") : tr("Walk of track #%1")).arg(walk.track));
        m_details->setText(tr("Frames %1 to %2, %3 s")
                               .arg(walk.frames.first)
                               .arg(walk.frames.last)
                               .arg(walk.frames.count() / m_player.video().fps, 0, 'f', 1));
    }
    const VideoRecord& video = m_player.video();
    m_video->setText((video.rateSource == FrameRate().source
                          ? tr("%1×%2 at %3 frames/s. That rate is assumed; import again to set it.")
                          : tr("%1×%2 at %3 frames/s"))
                         .arg(video.width)
                         .arg(video.height)
                         .arg(video.fps, 0, 'g', 4));
    QStringList lines;
    for (const auto& [name, value] : mergedLabels(annotation.labels, walk.labels))
        lines << qs(name) + ": " + qs(value);
    m_labels->setText(lines.isEmpty() ? tr("No labels") : lines.join('\n'));
    m_conflict->setText(qs(walk.conflict));
    m_conflict->setVisible(!walk.conflict.empty() && !walk.reviewed);
}

} // namespace amble
