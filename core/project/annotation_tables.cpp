#include "core/project/annotation_tables.h"

#include "core/project/statements.h"

namespace amble::tables {
namespace {

void writeLabels(SQLite::Database& database, int video, int walk, const Labels& labels) {
    query(database, "DELETE FROM labels WHERE video = ? AND walk = ?", video, walk).exec();
    for (const auto& [name, value] : labels)
        query(database, "INSERT INTO labels VALUES (?, ?, ?, ?)", video, walk, name, value).exec();
}

void writeTrack(SQLite::Database& database, int video, int number, const std::optional<Track>& track) {
    query(database, "DELETE FROM tracks WHERE video = ? AND number = ?", video, number).exec();
    if (!track)
        return;
    auto insert = query(database, "INSERT INTO tracks VALUES (?, ?, ?, ?, ?, ?)", video, number, track->first,
                        int(track->edited), int(track->deleted));
    bindBoxes(insert, 6, track->boxes);
    insert.exec();
}

void writeWalk(SQLite::Database& database, int video, int number, const std::optional<Walk>& walk) {
    query(database, "DELETE FROM walks WHERE video = ? AND number = ?", video, number).exec();
    writeLabels(database, video, number, walk ? walk->labels : Labels());
    if (walk)
        query(database, "INSERT INTO walks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", video, number, walk->track,
              walk->frames.first, walk->frames.last, int(walk->excluded), int(walk->reviewed), walk->conflict)
            .exec();
}

template <typename T>
bool unchanged(const std::map<int, T>& stored, const std::map<int, Change::Pair<T>>& pairs) {
    return std::ranges::all_of(pairs, [&](const auto& entry) {
        const auto found = stored.find(entry.first);
        return found == stored.end() ? !entry.second.before : entry.second.before == found->second;
    });
}

} // namespace

std::map<int, Annotation> readWalks(SQLite::Database& database, int first, int last) {
    std::map<int, Annotation> annotations;
    // Rows come in order of video, which makes each insertion cheap.
    auto annotationOf = [&, hint = annotations.end()](int video) mutable -> Annotation& {
        if (hint == annotations.end() || hint->first != video)
            hint = annotations.try_emplace(hint == annotations.end() ? hint : std::next(hint), video);
        return hint->second;
    };
    for (auto row = query(database, "SELECT * FROM walks WHERE video BETWEEN ? AND ?", first, last);
         row.executeStep();)
        annotationOf(row.getColumn(0)).walks[row.getColumn(1)] = {.track = row.getColumn(2),
                                                                  .frames = {row.getColumn(3), row.getColumn(4)},
                                                                  .excluded = row.getColumn(5).getInt() != 0,
                                                                  .reviewed = row.getColumn(6).getInt() != 0,
                                                                  .conflict = row.getColumn(7).getString()};
    for (auto row = query(database, "SELECT * FROM labels WHERE video BETWEEN ? AND ?", first, last);
         row.executeStep();) {
        Annotation& annotation = annotationOf(row.getColumn(0));
        const int walk = row.getColumn(1);
        Labels& labels = walk == 0 ? annotation.labels : annotation.walks.at(walk).labels;
        labels.emplace(row.getColumn(2).getString(), row.getColumn(3).getString());
    }
    return annotations;
}

std::map<int, Track> readTracks(SQLite::Database& database, int video) {
    std::map<int, Track> tracks;
    for (auto row = query(database, "SELECT * FROM tracks WHERE video = ?", video); row.executeStep();)
        tracks[row.getColumn(1)] = {row.getColumn(2), boxesOf(row.getColumn(5)), row.getColumn(3).getInt() != 0,
                                    row.getColumn(4).getInt() != 0};
    return tracks;
}

bool write(SQLite::Database& database, const Change& change) {
    const Annotation stored = readWalks(database, change.video, change.video)[change.video];
    if ((change.labels.before && change.labels.before != stored.labels) || !unchanged(stored.walks, change.walks) ||
        (!change.tracks.empty() && !unchanged(readTracks(database, change.video), change.tracks)))
        return false;
    if (change.labels.after)
        writeLabels(database, change.video, 0, *change.labels.after);
    for (const auto& [number, pair] : change.tracks)
        writeTrack(database, change.video, number, pair.after);
    for (const auto& [number, pair] : change.walks)
        writeWalk(database, change.video, number, pair.after);
    if (change.tracks.empty() && change.walks.empty())
        return true;
    // Each side of a change is sound by itself, but an undo may meet rows that extraction has replaced since.
    return !query(database,
                  "SELECT 1 FROM walks w LEFT JOIN tracks t ON t.video = w.video AND t.number = w.track WHERE "
                  "w.video = ? "
                  "AND (t.number IS NULL OR w.first_frame < t.first_frame OR w.last_frame >= t.first_frame + "
                  "length(t.boxes) / ?)",
                  change.video, int(sizeof(PackedBox)))
                .executeStep();
}

} // namespace amble::tables
