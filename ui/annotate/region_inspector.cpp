#include "ui/annotate/region_inspector.h"

#include "core/system/files.h"
#include "core/workflows/extraction/region_store.h"
#include "core/workflows/library/open_video.h"
#include "ui/common/widgets.h"

#include "core/base/error.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace amble {

RegionInspector::RegionInspector(Player& player)
    : m_player(player), m_recipe(named(new QComboBox, "regionRecipe", tr("Recipe whose input is shown"))),
      m_compare(named(new QCheckBox(tr("Compare with")), "compareRegions", tr("Compare with other settings"))),
      m_otherFlow(named(new QComboBox, "otherFlow", tr("Flow method to compare with"))),
      m_otherMargin(named(new QDoubleSpinBox, "otherMargin", tr("Margin to compare with"))),
      m_shape(makeLabel({}, "hint")) {
    m_recipe->addItems(qs(Recipe::names()));
    connect(&player.document(), &Document::forgot, this, [this] { // a run's name may have held theirs
        for (int i = m_recipe->count() - 1; m_recipe->itemData(i).isValid(); --i)
            m_recipe->removeItem(i);
    });
    m_otherFlow->addItems(qs(namesOf(flowMethods())));
    m_otherFlow->setCurrentIndex(1);
    m_otherMargin->setPrefix(tr("margin "));
    m_otherMargin->setRange(0, 0.5);
    m_otherMargin->setSingleStep(0.02);
    m_otherMargin->setValue(player.extraction().margin);

    m_shape->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (Pane& pane : m_panes) {
        pane.filmstrip = new Filmstrip(player);
        connect(&pane.worker, &Worker::failed, this, [this, &pane](const QString& message) {
            pane.showing.clear(); // so that it is tried again, once the video or model is there
            present(pane, {}, message);
        });
    }
    m_panes[0].filmstrip->setObjectName("filmstrip");
    m_panes[1].filmstrip->setObjectName("otherFilmstrip");
    QWidget* content = column({row({makeLabel(tr("What the network sees"), "heading"),
                                    m_recipe,
                                    {m_shape, 1},
                                    m_compare,
                                    m_otherFlow,
                                    m_otherMargin},
                                   4),
                               {m_panes[0].filmstrip, 1},
                               {m_panes[1].filmstrip, 1}});
    content->layout()->setSpacing(1);
    fill(this, content);

    connect(m_recipe, &QComboBox::currentIndexChanged, this, &RegionInspector::refresh);
    connect(m_otherFlow, &QComboBox::currentIndexChanged, this, &RegionInspector::refresh);
    connect(m_otherMargin, &QDoubleSpinBox::valueChanged, this, &RegionInspector::refresh);
    connect(m_compare, &QCheckBox::toggled, this, &RegionInspector::refresh);
    connect(&player, &Player::changed, this, &RegionInspector::refresh);
    connect(&player, &Player::overlaysChanged, this, &RegionInspector::refresh);
    connect(&player, &Player::moved, this, [this] {
        if (m_player.walk() != m_walk)
            refresh();
        m_rest.start();
    });
    m_rest.setSingleShot(true);
    m_rest.setInterval(150);
    connect(&m_rest, &QTimer::timeout, this, &RegionInspector::positionReader);
    refresh();
}

void RegionInspector::showInputOf(const Run& run) {
    const QString file = toQt(run.folder);
    if (m_recipe->findData(file) < 0)
        m_recipe->addItem(tr("Run %1").arg(qs(run.name)), file);
    m_recipe->setCurrentIndex(m_recipe->findData(file));
}

void RegionInspector::toggleComparison() {
    m_compare->toggle();
}

void RegionInspector::positionReader() {
    if (m_walk == 0 || m_player.playing() || !isVisible())
        return;
    m_readerWorker.run(
        [this, &project = m_player.document().project(), video = m_player.video(),
         frame = m_player.frame()](Progress&) {
            m_reader.waitAt(project, video, frame);
            return frame;
        },
        [](int) {});
}

void RegionInspector::refresh() {
    m_walk = m_player.walk();
    const bool compare = m_compare->isChecked();
    m_panes[1].filmstrip->setVisible(compare);
    m_otherFlow->setEnabled(compare);
    m_otherMargin->setEnabled(compare);
    load(m_panes[0], m_player.extraction().inherited());
    if (compare)
        load(m_panes[1], {{"mask", m_player.extraction().values.values().at("mask")},
                          {"flow", m_otherFlow->currentText().toStdString()},
                          {"margin", m_otherMargin->value()}});
}

void RegionInspector::load(Pane& pane, const Overrides& inherited) {
    if (m_walk == 0) {
        pane.worker.cancel();
        pane.showing.clear();
        present(pane, {},
                m_player.track() == 0 ? tr("Select a person to see their regions.")
                                      : tr("This track has no walk. Press I where one starts."));
        return;
    }
    const QVariant runsRecipe = m_recipe->currentData();
    Method<Representation> method;
    try {
        method = (runsRecipe.isValid() ? Run::load(fromQt(runsRecipe.toString())).loadRecipe()
                                       : Recipe::load(m_recipe->currentText().toStdString(), {}, inherited))
                     .representation;
    } catch (const Error& failure) { // the run may have been deleted
        pane.worker.cancel();
        pane.showing.clear();
        present(pane, {}, QString::fromUtf8(failure.what()));
        return;
    }
    const RegionStore store(m_player.document().project(), method);
    const Track boxes = m_player.annotation().boxesOf(m_player.annotation().walks.at(m_walk));
    VideoRecord video = m_player.video();
    if (&pane != m_panes.data())
        video.ownFlow.clear(); // this strip has a method of its own
    const float gain = m_player.overlays().gain;
    const Path file = store.fileOf(video, boxes);
    if (std::pair(std::exchange(pane.showing, file), std::exchange(pane.gain, gain)) == std::pair(file, gain))
        return;
    // After an edit the old strip stays until the new one is ready, so that the change is easy to see.
    if (const auto& cells = pane.filmstrip->strip().cells; cells.empty() || cells.front().frame != boxes.first)
        present(pane, {}, tr("Computing…"));
    pane.worker.run(
        [=, before = pane.boxes, reader = &m_reader](Progress& progress) {
            const Regions regions = store.get(video, boxes, progress, before, reader);
            const RegionFormat format = method.make()->format();
            Strip strip = Strip::of(regions, format, gain);
            strip.quality = WalkQuality::of(regions, format.maskChannel, boxes, pictureSizeOf(video));
            return strip;
        },
        [this, &pane, boxes](Strip strip) {
            pane.boxes = boxes;
            m_rest.start();
            present(pane, std::move(strip));
        });
}

void RegionInspector::present(Pane& pane, Strip strip, const QString& message) {
    if (&pane == m_panes.data()) {
        m_shape->setText(strip.shape);

        emit stripChanged(strip);
    }
    pane.filmstrip->setStrip(std::move(strip), message);
}

} // namespace amble
