#pragma once

#include "core/project/annotation.h"

namespace SQLite {
class Database;
}

/// Annotations as rows of the tracks, walks and labels tables. The caller holds the transaction.
namespace amble::tables {

/// The labels and walks of the videos numbered `first` to `last`, without tracks.
std::map<int, Annotation> readWalks(SQLite::Database& database, int first, int last);
std::map<int, Track> readTracks(SQLite::Database& database, int video);

/// False where the rows are not as the change found them; the caller must then roll back.
bool write(SQLite::Database& database, const Change& change);

} // namespace amble::tables
