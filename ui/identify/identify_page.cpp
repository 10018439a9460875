#include "ui/identify/identify_page.h"

#include "core/methods/first_use.h"
#include "core/system/files.h"
#include "core/workflows/recognition/recognise.h"
#include "ui/common/export_dialog.h"
#include "ui/common/post.h"
#include "ui/common/widgets.h"
#include "ui/document/model_offer.h"
#include "ui/identify/gallery_dialogs.h"
#include "ui/identify/seek_bar.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSplitter>

namespace amble {

IdentifyPage::IdentifyPage(Document& document)
    : m_document(document), m_run(named(new RunBox(document, &Run::namesPeople), "identifyRun", tr("Run"))),
      m_viewer(new LiveViewer), m_people(new PeoplePanel(document, this)), m_matches(new MatchPanel(document)),
      m_state(named(makeLabel({}, "hint"), "watchState", tr("State of the source"))),
      m_position(named(new SeekBar, "seek", tr("Position in the video"))) {
    m_run->addItem(tr("starter · needs no training"));
    QSplitter* top = makeSplitter(Qt::Horizontal, "identifyColumns",
                                  {{column({{m_viewer, 1}, makeSeekBar()}), 960}, {m_people, 310}});
    fill(this,
         column({makeControls(), {makeSplitter(Qt::Vertical, "identifyRows", {{top, 460}, {m_matches, 180}}), 1}}));
    setAcceptDrops(true);

    connect(&document, &Document::runsChanged, this, &IdentifyPage::listRuns);
    connect(&document, &Document::changed, this, &IdentifyPage::invalidate);
    connect(&document, &Document::galleryChanged, this, &IdentifyPage::invalidate);
    connect(&document, &Document::forgot, this, [this] {
        delete m_presentation; // it holds pictures of enrolled people
        stop();
        m_embedder.reset();
        invalidate();
    });
    connect(m_run, &QComboBox::currentIndexChanged, this, [this] {
        m_waiting = m_waiting || m_session;
        stop();
        invalidate();
    });
    connect(&m_loader, &Worker::failed, this, &IdentifyPage::showMessage);
    connect(m_viewer, &LiveViewer::personClicked, m_people, &PeoplePanel::select);
    connect(m_people, &PeoplePanel::selectedChanged, this, &IdentifyPage::showSelected);
    connect(m_people, &PeoplePanel::enrolRequested, this, &IdentifyPage::enrolSelected);
    m_seeking.setSingleShot(true);
    m_seeking.setInterval(300);
    connect(&m_seeking, &QTimer::timeout, this, &IdentifyPage::start);
    m_repeat.setSingleShot(true);
    m_repeat.setInterval(4000);
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        if (m_presentation)
            seek(0);
    });
    listRuns();
    stop();
}

void IdentifyPage::listRuns() {
    m_run->refresh(m_session && (m_recording || (isVisible() && !m_session->paused() && !m_view.source.ended)));
}

std::string IdentifyPage::runName() const {
    const auto run = std::ranges::find(m_document.runs(), m_run->currentFolder(), &Run::folder);
    return run == m_document.runs().end() ? Recipe::starterName : run->name;
}

void IdentifyPage::refresh() {
    m_loader.run(
        [folder = m_document.folder(), run = m_run->currentFolder(), embedder = m_embedder](Progress& progress) {
            Project project(folder);
            const auto used = embedder && embedder->run.folder == run
                                  ? embedder
                                  : std::make_shared<const Embedder>(run.empty() ? Run::starter() : Run::load(run));
            return std::pair(used, std::make_shared<const Gallery>(project, *used, progress));
        },
        [this](const auto& loaded) {
            std::tie(m_embedder, m_gallery) = loaded;
            m_people->setGallery(*m_gallery);
            if (m_source.isEmpty())
                showMessage(invitation());
            if (m_waiting)
                start();
            else if (m_session)
                m_session->setGallery(m_gallery);
        });
}

void IdentifyPage::watch(const QString& source) {
    if (source.isEmpty())
        return;
    stop();
    m_source = source;
    m_firstFrame = 0;
    showMessage(tr("Opening %1…").arg(qs(LiveSource::nameOf(source.toStdString()))));
    withDefaultModels(this, m_document, [this] {
        m_waiting = true;
        if (costOfMissingModels() != std::exchange(m_missing, costOfMissingModels()))
            m_embedder.reset();
        invalidate();
    });
}

void IdentifyPage::seek(int frame) {
    if (m_view.video.frames == 0 || m_recording)
        return;
    const bool paused = m_pausesAtFirstFrame || (m_session && m_session->paused());
    // The picture stays until the next comes, so that the keys can be pressed again at once.
    WatchView before{.frame = m_view.frame, .boxes = m_view.boxes, .video = m_view.video};
    before.frame.number = m_firstFrame = std::clamp(frame, 0, m_view.video.frames - 1);
    m_session.reset();
    m_people->clear();
    present(before);
    m_pausesAtFirstFrame = paused;
    m_seeking.start();
}

void IdentifyPage::start() {
    m_waiting = false;
    m_session =
        std::make_unique<LiveSession>(m_document.folder(), m_embedder, m_gallery,
                                      WatchOptions{.source = m_source.toStdString(), .firstFrame = m_firstFrame});
    connect(m_session.get(), &LiveSession::viewed, this, &IdentifyPage::present);
    connect(m_session.get(), &LiveSession::failed, this, [this](const QString& message) {
        m_recording = false;
        showMessage(message);
        showState();
        emit m_document.failed(message);
    });
    showState();
}

void IdentifyPage::stop() {
    m_seeking.stop();
    m_session.reset();
    m_recording = false;
    m_pausesAtFirstFrame = false;
    m_people->clear();
    present({});
    showMessage(invitation());
}

QString IdentifyPage::invitation() const {
    return m_gallery && !m_gallery->people().empty() ? tr("Drop a video here, or choose a video, camera or stream.")
                                                     : tr("Drop a video of each person here, and type their names. "
                                                          "Then drop another video, and see them named.");
}

void IdentifyPage::present(const WatchView& view) {
    // While the file opens again after a seek, there is no new picture yet.
    if (m_session && view.frames == 0 && view.source.problem.empty() && !view.source.ended &&
        !m_view.frame.picture.empty())
        return;
    m_view = view;
    if (view.frames > 0 && std::exchange(m_pausesAtFirstFrame, false))
        m_session->setPaused(true);
    if (m_presentation && view.source.ended && view.frames > 0)
        m_repeat.start();
    else
        m_repeat.stop();
    for (LiveViewer* viewer : {m_viewer, m_presentation.data()})
        if (viewer)
            viewer->setView(view);
    m_people->see(view.people);
    if (!view.source.problem.empty())
        showMessage(qs(view.source.problem) + (view.source.ended ? QString() : '\n' + tr("Trying again…")));
    else if (view.frames > 0)
        showMessage({});
    showState();
}

void IdentifyPage::showMessage(const QString& message) {
    for (LiveViewer* viewer : {m_viewer, m_presentation.data()})
        if (viewer)
            viewer->setMessage(message);
}

void IdentifyPage::showSelected() {
    const Watched* person = m_people->selected();
    m_viewer->select(person ? person->number : 0);
    m_matches->present(person, m_blur->isChecked());
}

void IdentifyPage::enrolSelected(const QString& name) {
    const Watched* person = m_people->selected();
    if (!person || !person->capture->embedding.usable())
        return;
    const Capture& capture = *person->capture;
    const QString title = tr("Enrol %1").arg(name.trimmed());
    if (m_document.attempt([&] {
            m_document.recordEnrolment(
                title, enrol(m_document.project(), *m_embedder, name.toStdString(), m_view.video,
                             {person->number, capture.boxes, capture.embedding, encodeClip(capture.clip)}));
        }))
        emit m_document.noted(tr("Enrolled track %1 as %2.").arg(QString::number(person->number), name.trimmed()));
}

void IdentifyPage::exportVideo() {
    if (std::exchange(m_recording, false)) {
        m_session->record(nullptr);
        return;
    }
    const QString file = askWhereToSave(this, "identified", {"MP4 (*.mp4)", "Matroska (*.mkv)"});
    if (file.isEmpty() || !m_session)
        return;
    if (QFileInfo(file) == QFileInfo(m_source)) {
        emit m_document.failed(tr("%1 is the video that is being watched. Choose another name.").arg(file));
        return;
    }
    const auto video = std::make_shared<AnnotatedVideo>(
        fromQt(file), m_blur->isChecked(),
        m_withBoard->isChecked() ? std::optional(MatchBoard(m_document.folder())) : std::nullopt);
    m_recording = LiveSource::isLive(m_source.toStdString());
    if (m_recording) {
        m_session->record(video);
        return;
    }
    const WatchOptions options{.source = m_source.toStdString(), .everyFrame = true};
    m_document.startJob(tr("Exporting the video"),
                        [=, embedder = m_embedder, gallery = m_gallery](Project& project, Progress& progress) {
                            runWatch(project, embedder, {gallery}, options, progress,
                                     [&](const WatchView& view, WatchControl&) { video->add(view); });
                            video->finish();
                            return tr("Wrote %1.").arg(file);
                        });
}

void IdentifyPage::hideEvent(QHideEvent* event) {
    if (m_session && !event->spontaneous() && !m_recording)
        m_session->setPaused(true);
}

void IdentifyPage::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); !urls.isEmpty() &&
                                                            std::ranges::all_of(urls, &QUrl::isLocalFile) &&
                                                            !Project::existsIn(fromQt(urls.first().toLocalFile())))
        event->acceptProposedAction();
}

void IdentifyPage::dropEvent(QDropEvent* event) {
    QStringList files;
    for (const QUrl& url : event->mimeData()->urls())
        files << url.toLocalFile();
    if (files.size() == 1)
        watch(files.first());
    else
        post(this, [this, files] { askWhoWalks(this, m_document, runName(), files); });
}

} // namespace amble
