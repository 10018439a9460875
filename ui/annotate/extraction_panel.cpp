#include "ui/annotate/extraction_panel.h"

#include "core/methods/model_store.h"
#include "core/vision/tracking/people_finder.h"
#include "core/workflows/library/open_video.h"
#include "ui/annotate/method_choice.h"
#include "ui/annotate/viewer.h"
#include "ui/common/settings_form.h"
#include "ui/common/widgets.h"
#include "ui/document/model_offer.h"

#include <QHideEvent>
#include <QPointer>
#include <QPushButton>

namespace amble {

struct ExtractionPanel::Tools {
    std::map<std::string, std::unique_ptr<Detector>> detectors;
    int video = 0;
    std::optional<Footage> footage;
};

ExtractionPanel::ExtractionPanel(Player& player, Viewer& viewer, QWidget* page)
    : m_player(player), m_viewer(viewer), m_form(new SettingsForm), m_status(makeLabel({}, "hint")),
      m_tools(std::make_shared<Tools>()) {
    QAction* one = makeAction(page, "extractVideo", tr("Extract this video"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                              [this] { extract(false); });
    QAction* all = makeAction(page, "extractAllWithSettings", tr("Extract all with these settings"), {},
                              [this] { extract(true); });
    m_status->setObjectName("previewStatus");
    m_download = makeButton({}, "downloadDetector", [this] { download(); });
    m_download->hide();
    fill(
        this,
        column({new MethodChoice(player), m_form, m_status, m_download, makeButton(one, "primary"), makeButton(all),
                makeLabel(tr("Your labels and edits are kept. The margin changes only for all videos at once."),
                          "hint"),
                nullptr},
               8));
    connect(m_form, &SettingsForm::changed, this, &ExtractionPanel::preview);
    connect(&player, &Player::moved, this, &ExtractionPanel::preview);
    connect(&player, &Player::playingChanged, this, &ExtractionPanel::preview);
    connect(&player.document(), &Document::changed, this, &ExtractionPanel::reset);
    connect(&player.document(), &Document::runsChanged, this, &ExtractionPanel::reset);
    connect(&m_worker, &Worker::failed, m_status, &QLabel::setText);
    reset();
}

void ExtractionPanel::reset() {
    m_player.document().attempt([&] {
        const auto settings = ExtractionSettings::of(m_player.document().project());
        if (std::exchange(m_stored, settings.values.signature() + join(settings.values.fields().front().choices)) ==
            m_stored)
            return;
        m_form->clear();
        Settings typed = settings.values;
        typed.erase("mask");
        typed.erase("flow");
        m_form->add(typed);
        m_player.setExtraction(settings);
    });
}

void ExtractionPanel::preview() {
    m_worker.cancel();
    m_viewer.setPreview(-1, {});
    if (!isVisible() || m_player.playing() || m_player.video().id == 0)
        return;
    try {
        if (const auto typed = ExtractionSettings::of(m_player.document().project(), m_form->values());
            typed.values.values() != m_player.extraction().values.values())
            m_player.setExtraction(typed);
    } catch (const std::exception& failure) {
        m_status->setText(QString::fromUtf8(failure.what()));
        return;
    }
    const Method<Detector>& chosen = m_player.extraction().detector;
    const bool missing = !missingFiles(chosen.models).empty() && std::ranges::all_of(chosen.models, canDownload);
    m_download->setVisible(missing);
    if (missing) {
        m_download->setText(tr("Download %1").arg(qs(chosen.name)));
        m_status->setText(
            tr("It comes from its makers, and is checked by its checksum. Nothing of yours is sent."));
        return;
    }
    const int frame = m_player.frame();
    m_worker.run(
        [tools = m_tools, &project = m_player.document().project(), settings = m_player.extraction(),
         video = m_player.video(), frame](Progress&) {
            auto& detector = tools->detectors[settings.detector.name];
            if (!detector)
                detector = settings.detector.make();
            if (tools->video != video.id || !tools->footage)
                tools->footage.emplace(openFootage(project, video));
            tools->video = video.id;
            return detectInFrame(*tools->footage, frame, *detector, settings.threshold);
        },
        [this, frame](std::vector<Detection> found) {
            m_status->setText(tr("Preview, in white: %1 found in this frame.").arg(found.size()));
            m_viewer.setPreview(frame, std::move(found));
        });
}

void ExtractionPanel::download() {
    m_player.document().jobs().add(tr("Downloading"), [models = m_player.extraction().detector.models,
                                                       panel = QPointer(this)](Progress& progress) {
        for (const std::string& model : models)
            installModel(model, {}, progress);
        return [panel] {
            if (panel)
                panel->preview();
        };
    });
}

void ExtractionPanel::extract(bool all) {
    ExtractOptions options{.settings = m_form->values(), .ownSettings = !all, .again = !all};
    if (!all)
        options.videos = {m_player.video().id};
    withDefaultModels(this, m_player.document(), [this, options] { m_player.document().startExtraction(options); });
}

void ExtractionPanel::showEvent(QShowEvent* /*event*/) {
    preview();
}

void ExtractionPanel::hideEvent(QHideEvent* event) {
    m_worker.cancel();
    m_viewer.setPreview(-1, {});
    // Outside this panel, the overlay and the regions are those that training gets.
    if (!event->spontaneous())
        m_player.document().attempt(
            [&] { m_player.setExtraction(ExtractionSettings::of(m_player.document().project())); });
}

} // namespace amble
