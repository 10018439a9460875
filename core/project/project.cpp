#include "core/project/project.h"

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/project/annotation_tables.h"
#include "core/project/schema.h"
#include "core/project/statements.h"
#include "core/system/files.h"

#include <QScopedValueRollback>
#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <climits>
#include <set>

namespace amble {
namespace {

constexpr auto databaseName = "amble.db";

Error explained(const SQLite::Exception& failure, const Path& file) {
    switch (failure.getErrorCode()) {
    case SQLITE_BUSY:
        return {Fault::Conflict, "{} is held by another program. Try again when it is done.", toText(file)};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
        return {Fault::BadInput, "{} is damaged: {}.", toText(file), failure.what()};
    case SQLITE_READONLY:
        return {Fault::Storage, "Cannot write {}: it or its folder is read-only.", toText(file)};
    default:
        return {Fault::Storage, "Cannot use {}: {}.", toText(file), failure.what()};
    }
}

} // namespace

std::vector<WalkId> Catalogue::walks() const {
    std::vector<WalkId> ids;
    for (const auto& [video, entry] : videos) {
        const auto start = std::ssize(ids);
        for (const auto& [number, walk] : entry.annotation.walks)
            ids.push_back({video, number});
        std::sort(ids.begin() + start, ids.end(), [&walks = entry.annotation.walks](WalkId a, WalkId b) {
            return std::pair(walks.at(a.number).frames.first, a) < std::pair(walks.at(b.number).frames.first, b);
        });
    }
    return ids;
}

std::vector<WalkId> Catalogue::onSameTracks(const std::vector<WalkId>& some) const {
    std::map<int, std::set<int>> tracks;
    for (const WalkId id : some)
        if (contains(id))
            tracks[id.video].insert(walk(id).track);
    std::vector<WalkId> all;
    for (const auto& [video, chosen] : tracks)
        for (const auto& [number, each] : videos.at(video).annotation.walks)
            if (chosen.contains(each.track))
                all.push_back({video, number});
    return all;
}

bool Catalogue::contains(WalkId id) const {
    return videos.contains(id.video) && videos.at(id.video).annotation.walks.contains(id.number);
}

Labels Catalogue::labels(WalkId id) const {
    return mergedLabels(videos.at(id.video).annotation.labels, walk(id).labels);
}

Project::Project(const Path& folder, Mode mode) {
    if (mode == Mode::Open && !existsIn(folder))
        throw Error(Fault::Missing, "{} is not an Amble project. `amble import` makes one.", toText(folder));
    makeFolder(folder);
    m_folder = canonical(folder);
    try {
        m_database = openDatabase(m_folder / databaseName, mode == Mode::OpenOrCreate);
    } catch (const SQLite::Exception& failure) {
        throw explained(failure, m_folder / databaseName);
    }
}

Project::Project(Path folder, std::string_view database)
    : m_folder(std::move(folder)), m_database(databaseFrom(database)) {}

Project::~Project() = default;

std::string Project::databaseBytes() {
    std::string bytes;
    transact(false, [&] { bytes = bytesOfDatabase(*m_database); });
    return bytes;
}

bool Project::existsIn(const Path& folder) {
    std::error_code unreadable;
    return exists(folder / databaseName, unreadable);
}

Path Project::cacheFolder(const VideoRecord& video) const {
    if (video.hash.empty() || video.hash.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw Error(Fault::BadInput, "{} is damaged: a video has no hash.", toText(m_folder / databaseName));
    return cacheFolder() / video.hash;
}

void Project::transact(bool writes, const std::function<void()>& work) {
    const std::scoped_lock lock(m_mutex);
    try {
        std::optional<SQLite::Transaction> transaction;
        if (!m_inTransaction)
            transaction.emplace(*m_database, writes ? SQLite::TransactionBehavior::IMMEDIATE
                                                    : SQLite::TransactionBehavior::DEFERRED);
        const QScopedValueRollback inside(m_inTransaction, true);
        work();
        if (transaction)
            transaction->commit();
    } catch (const SQLite::Exception& failure) {
        throw explained(failure, m_folder / databaseName);
    } catch (const std::out_of_range&) {
        throw Error(Fault::BadInput, "{} is damaged: its tracks, walks and labels do not agree.",
                    toText(m_folder / databaseName));
    }
}

void Project::atomically(const std::function<void()>& work) {
    transact(true, work);
}

void Project::requireRoomFor(std::size_t walks) {
    transact(false, [&] {
        if (walks + m_database->execAndGet("SELECT count(*) FROM walks").getInt64() > maxWalks)
            throw Error(Fault::Usage, "{} would pass the limit of {} walks in a project. Start another.",
                        toText(m_folder), maxWalks);
    });
}

bool Project::writable() {
    bool readOnly = false;
    transact(false, [&] { readOnly = m_database->execAndGet("PRAGMA query_only").getInt() != 0; });
    return !readOnly;
}

void Project::purge() {
    // Deleted rows are overwritten, but the write-ahead log still holds earlier pages.
    const std::scoped_lock lock(m_mutex);
    if (m_database->execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0)
        throw Error(Fault::Conflict,
                    "The data is erased, but another program keeps {}-wal open, which may still hold some of it. "
                    "Close that program.",
                    toText(m_folder / databaseName));
}

std::int64_t Project::outsideRevision() {
    std::int64_t revision = 0;
    transact(false, [&] { revision = m_database->execAndGet("PRAGMA data_version").getInt64(); });
    return revision;
}

bool Project::hasLabel(const std::string& name, const std::string& value) {
    bool found = false;
    transact(false, [&] {
        found = query(*m_database, "SELECT 1 FROM labels WHERE name = ? AND value = ?", name, value).executeStep();
    });
    return found;
}

std::string Project::setting(const std::string& name) {
    std::string value;
    transact(false, [&] {
        SQLite::Statement row(*m_database, "SELECT value FROM settings WHERE name = ?");
        row.bind(1, name);
        if (row.executeStep())
            value = row.getColumn(0).getString();
    });
    return value;
}

void Project::setSetting(const std::string& name, const std::string& value) {
    atomically([&] {
        SQLite::Statement row(*m_database, "REPLACE INTO settings VALUES (?, ?)");
        SQLite::bind(row, name, value);
        row.exec();
    });
}

std::vector<VideoRecord> Project::readVideos(int first, int last) {
    std::vector<VideoRecord> videos;
    transact(false, [&] {
        SQLite::Statement row(*m_database, "SELECT * FROM videos WHERE id BETWEEN ? AND ? ORDER BY id");
        SQLite::bind(row, first, last);
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        const auto number = [&](int column) { return row.getColumn(column).getInt(); };
        while (row.executeStep())
            videos.push_back({number(0), text(1), text(2), text(3), text(4), text(5), number(6) != 0, number(7),
                              number(8), number(9), row.getColumn(10).getDouble(), text(11), text(12), text(13),
                              text(14)});
    });
    return videos;
}

std::vector<VideoRecord> Project::videos() {
    return readVideos(0, INT_MAX);
}

VideoRecord Project::video(int id) {
    const auto found = readVideos(id, id);
    if (found.empty())
        throw Error(Fault::Missing, "The video is no longer in the project.");
    return found.front();
}

VideoRecord Project::videoNamed(const std::string& name) {
    std::vector<VideoRecord> named = videos();
    const std::vector<std::string> names = namesOf(named);
    std::erase_if(named, [&](const VideoRecord& video) {
        return video.name != name && "#" + std::to_string(video.id) != name;
    });
    if (named.empty())
        throw Error(Fault::Missing, "The project has no video named {}.{}", name, didYouMean(name, names));
    std::vector<std::string> choices(named.size());
    std::ranges::transform(named, choices.begin(),
                           [](const VideoRecord& v) { return phrase("'#{}' for {}", v.id, v.absolutePath); });
    if (named.size() > 1)
        throw Error(Fault::Usage, "Several videos have that name. Give {}.", join(choices, phrase(", or ")));
    return named.front();
}

void Project::setOwnMethods(int video, const std::string& mask, const std::string& flow) {
    atomically([&] {
        query(*m_database, "UPDATE videos SET (own_mask, own_flow) = (?, ?) WHERE id = ?", mask, flow, video)
            .exec();
    });
}

int Project::store(const VideoRecord& video) {
    int id = 0;
    atomically([&] {
        SQLite::Statement row(*m_database, R"sql(
            INSERT INTO videos VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, '', '')
            ON CONFLICT (id) DO UPDATE SET (name, hash, relative_path, absolute_path, stamp, silhouettes, frames, width,
                height, fps, rate_source, extracted_with) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
            ON CONFLICT (hash) DO UPDATE SET stamp = stamp
            RETURNING id)sql");
        SQLite::bind(row, video.id, video.name, video.hash, video.relativePath, video.absolutePath, video.stamp,
                     int(video.silhouettes), video.frames, video.width, video.height, video.fps, video.rateSource,
                     video.extractedWith);
        row.executeStep();
        id = row.getColumn(0);
        // Walks that were enrolled from the video follow it to a new place.
        query(*m_database, "UPDATE enrolments SET (relative_path, absolute_path, stamp) = (?, ?, ?) WHERE hash = ?",
              video.relativePath, video.absolutePath, video.stamp, video.hash)
            .exec();
    });
    return id;
}

void Project::remove(const VideoRecord& video) {
    atomically([&] { m_database->exec(std::format("DELETE FROM videos WHERE id = {}", video.id)); });
    remove_all(cacheFolder(video));
    const Path root = unpackedFolder();
    Path path = absolute(m_folder / toPath(video.relativePath)).lexically_normal();
    if (const Path below = path.lexically_relative(root); below.empty() || below == "." || *below.begin() == "..")
        return;
    // A folder of frames may have other videos below it.
    if (is_directory(path))
        for (const auto& entry : std::filesystem::directory_iterator(path))
            if (!entry.is_directory() || entry.path().filename() == "img1")
                remove_all(entry.path());
    for (std::error_code notEmpty; path != root && std::filesystem::remove(path, notEmpty);)
        path = path.parent_path();
}

bool Project::holdsOnlySilhouettes() {
    bool only = false;
    transact(false, [&] {
        only = m_database
                   ->execAndGet("SELECT EXISTS (SELECT 1 FROM videos) AND NOT EXISTS (SELECT 1 FROM videos WHERE "
                                "NOT silhouettes)")
                   .getInt() != 0;
    });
    return only;
}

Catalogue Project::catalogue() {
    Catalogue catalogue;
    transact(false, [&] {
        auto annotations = tables::readWalks(*m_database, 0, INT_MAX);
        for (VideoRecord& record : videos()) {
            const int id = record.id;
            catalogue.videos.emplace_hint(catalogue.videos.end(), id,
                                          Catalogue::Entry{std::move(record), std::move(annotations[id])});
        }
    });
    return catalogue;
}

Annotation Project::annotation(int video) {
    Annotation annotation;
    transact(false, [&] {
        annotation = std::move(tables::readWalks(*m_database, video, video)[video]);
        annotation.tracks = tables::readTracks(*m_database, video);
        for (const auto& [number, walk] : annotation.walks)
            if (walk.frames.count() == 0 ||
                walk.frames.within(annotation.tracks.at(walk.track).frames()) != walk.frames)
                throw std::out_of_range("a walk lies outside its track");
    });
    return annotation;
}

void Project::apply(const std::vector<Change>& changes) {
    atomically([&] {
        for (const Change& change : changes)
            if (!tables::write(*m_database, change))
                throw Error(Fault::Conflict, "{} has been changed since, by extraction or by another program.",
                            video(change.video).name);
    });
}

Change Project::edit(int video, const std::function<void(Annotation&)>& edit) {
    Change change;
    atomically([&] {
        const Annotation before = annotation(video);
        Annotation after = before;
        edit(after);
        change = Change::between(video, before, after);
        apply({change});
    });
    return change;
}

} // namespace amble
