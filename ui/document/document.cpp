#include "ui/document/document.h"

#include "core/base/phrase.h"
#include "core/project/edits.h"
#include "core/system/files.h"
#include "core/workflows/runs/stored_split.h"
#include "ui/common/widgets.h"

#include <unordered_set>

namespace amble {

/// Something that has already been stored.
class Document::Command final : public QUndoCommand {
public:
    /// Each call of `reverse` takes back what the last one, or the command itself, has stored.
    Command(Document& document, const QString& title, std::function<void()> reverse)
        : QUndoCommand(title), m_document(document), m_reverse(std::move(reverse)) {}

    void undo() override { reverse(tr("Undone: %1")); }
    void redo() override {
        if (std::exchange(m_pushed, true))
            reverse(tr("Done again: %1"));
    }

private:
    void reverse(const QString& message) {
        if (m_document.attempt(m_reverse))
            emit m_document.noted(message.arg(text()));
        else
            setObsolete(true);
    }

    Document& m_document;
    std::function<void()> m_reverse;
    bool m_pushed = false;
};

void Document::record(const QString& title, const std::vector<Change>& changes) {
    std::vector<std::string> videos;
    for (const Change& change : changes)
        if (m_catalogue.videos.contains(change.video))
            videos.push_back(m_catalogue.videos.at(change.video).record.name);
    const auto reverse = [this, changes = changes]() mutable {
        std::ranges::transform(changes, changes.begin(), &Change::reversed);
        m_project.apply(changes);
        absorb(changes);
        emit reversed(changes.front().video);
    };
    const QString where = videos.size() == 1 ? qs(videos.front()) : tr("%n video(s)", nullptr, int(videos.size()));
    m_undo.push(new Command(*this, tr("%1, in %2").arg(title, where), reverse));
    absorb(changes);
}

void Document::recordEnrolment(const QString& title, const EnrolmentChange& undo) {
    m_undo.push(new Command(*this, title, [this, change = undo]() mutable {
        change = Enrolments(m_project).apply(change);
        emit galleryChanged();
    }));
    emit galleryChanged();
    if (const std::string reminder = consentReminder(m_project); !reminder.empty())
        emit reminded(qs(reminder));
}

void Document::chooseMethod(int video, const std::string& setting, const std::string& name) {
    // Each call stores the name that it holds, and then holds the one that was there.
    std::function<void()> exchange = [this, video, setting, held = name]() mutable {
        if (video == 0) {
            const std::string before = textOf(ExtractionSettings::of(m_project).values, setting);
            storeMethod(m_project, setting, held);
            held = before;
            emit methodsChanged();
            return;
        }
        VideoRecord record = m_project.video(video);
        std::string& own = setting == "mask" ? record.ownMask : record.ownFlow;
        const std::string before = std::exchange(own, held);
        withMethods(ExtractionSettings::of(m_project).representation(), record.ownMask, record.ownFlow)
            .make(); // fails if a model is missing
        m_project.setOwnMethods(video, record.ownMask, record.ownFlow);
        held = before;
        m_catalogue.videos.at(video).record = record;
        absorb({});
    };
    if (attempt(exchange))
        m_undo.push(new Command(
            *this, setting == "mask" ? tr("Choose the source of silhouettes") : tr("Choose the flow method"),
            exchange));
}

Document::Document(const Path& folder, Project::Mode mode)
    : m_project(folder, mode), m_revision(m_project.outsideRevision()), m_catalogue(m_project.catalogue()) {
    m_split = storedSplit(m_project);
    reloadRuns();
    connect(&m_poll, &QTimer::timeout, this, &Document::poll);
    m_poll.start(400);
    connect(&m_reloader, &Worker::failed, this, &Document::failed);
    for (const JobQueue* queue : {&m_jobs, &m_trainings}) {
        connect(queue, &JobQueue::noted, this, &Document::noted);
        connect(queue, &JobQueue::failed, this, &Document::failed);
        connect(queue, &JobQueue::changed, this, &Document::poll);
    }
}

bool Document::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& failure) {
        emit failed(QString::fromUtf8(failure.what()));
        return false;
    }
}

void Document::poll() {
    std::int64_t revision = m_revision;
    if (!attempt([&] {
            revision = m_project.outsideRevision();
            reloadRuns();
        }))
        m_poll.stop();
    if (revision == m_revision || m_reloader.busy())
        return;
    m_revision = revision;
    m_reloader.run([folder = folder()](Progress&) { return Project(folder).catalogue(); },
                   [this, edits = m_edits](Catalogue catalogue) {
                       if (edits != m_edits) {
                           m_revision = -1; // it may lack the latest edit, so read again
                           return;
                       }
                       m_catalogue = std::move(catalogue);
                       m_labelValues.reset();
                       emit changed();
                   });
}

void Document::reloadRuns() {
    // Saving a run replaces a file in its folder, which changes the folder's time.
    std::string stamp;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(m_project.modelsFolder(), absent))
        stamp += std::to_string(entry.last_write_time(absent).time_since_epoch().count());
    if (std::exchange(m_runsStamp, stamp) == stamp)
        return;
    std::vector<std::string> problems;
    m_runs = Run::all(m_project, &problems);
    for (const std::string& problem : problems)
        emit failed(qs(problem));
    emit runsChanged();
}

const std::map<std::string, std::vector<std::string>>& Document::labelValues() {
    if (m_labelValues)
        return *m_labelValues;
    std::map<std::string, std::unordered_set<std::string>> seen{{"person", {}}};
    const auto collect = [&](const Labels& labels) {
        for (const auto& [name, value] : labels)
            seen[name].insert(value);
    };
    for (const auto& [id, video] : m_catalogue.videos) {
        collect(video.annotation.labels);
        for (const auto& [number, walk] : video.annotation.walks)
            collect(walk.labels);
    }
    auto& all = m_labelValues.emplace();
    for (const auto& [name, values] : seen)
        std::ranges::sort(all[name] = {values.begin(), values.end()}, naturalLess);
    return all;
}

void Document::requestPerson(int video, int frame, const Box& box) {
    attempt([&] {
        m_project.video(video); // says so if it is gone
        std::pair best(0.F, 0);
        for (const auto& [number, track] : m_project.annotation(video).tracks)
            if (!track.deleted && track.frames().contains(frame))
                best = std::max(best, {iou(track.at(frame).box, box), number});
        emit frameRequested(video, frame, best.first > 0 ? best.second : 0);
    });
}

void Document::absorb(const std::vector<Change>& changes) {
    ++m_edits;
    for (const Change& change : changes) {
        const auto video = m_catalogue.videos.find(change.video);
        if (video == m_catalogue.videos.end())
            continue;
        Annotation& annotation = video->second.annotation;
        annotation.labels = change.labels.after.value_or(annotation.labels);
        for (const auto& [number, pair] : change.walks) {
            if (pair.after)
                annotation.walks[number] = *pair.after;
            else
                annotation.walks.erase(number);
        }
    }
    m_labelValues.reset();
    emit changed();
}

bool Document::edit(int video, const QString& title, const std::function<void(Annotation&)>& edit) {
    Change change;
    if (!attempt([&] { change = m_project.edit(video, edit); }))
        return false;
    if (!change.empty())
        record(title, {change});
    return true;
}

void Document::editWalks(const std::vector<WalkId>& walks, const QString& title,
                         const std::function<void(Annotation&, const std::vector<int>&)>& edit) {
    std::map<int, std::vector<int>> numbers;
    for (const WalkId id : walks)
        if (m_catalogue.contains(id))
            numbers[id.video].push_back(id.number);
    std::vector<Change> changes;
    const bool stored = attempt([&] {
        for (const auto& [video, chosen] : numbers) {
            const Annotation& before = m_catalogue.videos.at(video).annotation;
            Annotation after = before;
            edit(after, chosen);
            if (after != before)
                changes.push_back(Change::between(video, before, after));
        }
        m_project.apply(changes);
    });
    if (stored && !changes.empty())
        record(title, changes);
}

void Document::label(const std::vector<WalkId>& walks, const std::string& name, const std::string& value) {
    editWalks(walks, tr("Label %n walk(s)", nullptr, int(walks.size())),
              [&](Annotation& annotation, const std::vector<int>& numbers) {
                  edits::labelWalks(annotation, numbers, name, value);
              });
}

void Document::toggleExcluded(const std::vector<WalkId>& walks) {
    const bool exclude = std::ranges::any_of(
        walks, [&](WalkId id) { return m_catalogue.contains(id) && !m_catalogue.walk(id).excluded; });
    editWalks(walks, exclude ? tr("Exclude walks") : tr("Include walks"),
              [&](Annotation& annotation, const std::vector<int>& numbers) {
                  for (const int number : numbers)
                      annotation.walks.at(number).excluded = exclude;
              });
}

void Document::setSplit(const SplitOptions& split) {
    m_split = split;
    attempt([&] { storeSplit(m_project, split); });
    emit splitChanged();
}

} // namespace amble
