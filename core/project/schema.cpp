#include "core/project/schema.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "core/system/names.h"

#include <QFileInfo>
#include <QUrl>
#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <array>

namespace amble {
namespace {

constexpr int applicationId = 0x416D626C; // "Ambl"
constexpr int busyMilliseconds = 20'000;

/// Entry N takes a database from version N to N + 1. A released entry never changes.
constexpr std::array migrations{R"sql(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE videos (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    relative_path TEXT NOT NULL,
    absolute_path TEXT NOT NULL,
    stamp TEXT NOT NULL,
    silhouettes INTEGER NOT NULL,
    frames INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    fps REAL NOT NULL,
    rate_source TEXT NOT NULL,
    extracted_with TEXT NOT NULL) STRICT;
CREATE TABLE tracks (
    video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    number INTEGER NOT NULL,
    first_frame INTEGER NOT NULL,
    edited INTEGER NOT NULL,
    deleted INTEGER NOT NULL,
    boxes BLOB NOT NULL, -- for each frame, six little-endian floats: x, y, width, height, score, origin
    PRIMARY KEY (video, number)) STRICT;
CREATE TABLE walks (
    video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    number INTEGER NOT NULL,
    track INTEGER NOT NULL,
    first_frame INTEGER NOT NULL,
    last_frame INTEGER NOT NULL,
    excluded INTEGER NOT NULL,
    reviewed INTEGER NOT NULL,
    conflict TEXT NOT NULL,
    PRIMARY KEY (video, number)) STRICT, WITHOUT ROWID;
CREATE TABLE labels (
    video INTEGER NOT NULL REFERENCES videos ON DELETE CASCADE,
    walk INTEGER NOT NULL, -- 0 for the video's own
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (video, walk, name)) STRICT, WITHOUT ROWID;
)sql",
                                R"sql(
    CREATE TABLE enrolments (
        id INTEGER PRIMARY KEY AUTOINCREMENT, person TEXT NOT NULL,
        name TEXT NOT NULL, hash TEXT NOT NULL, relative_path TEXT NOT NULL, absolute_path TEXT NOT NULL,
        stamp TEXT NOT NULL, silhouettes INTEGER NOT NULL, fps REAL NOT NULL, rate_source TEXT NOT NULL,
        first_frame INTEGER NOT NULL,
        boxes BLOB NOT NULL, -- as in tracks
        film BLOB NOT NULL -- a JPEG of crops, one below the other
    ) STRICT;
    CREATE INDEX enrolments_by_video ON enrolments (hash);
    CREATE TABLE embeddings (
        enrolment INTEGER NOT NULL REFERENCES enrolments ON DELETE CASCADE,
        model TEXT NOT NULL, -- a run's folder and start
        vector BLOB NOT NULL, -- little-endian floats; none for a walk that is too short for the run
        PRIMARY KEY (enrolment, model)) STRICT;
)sql",
                                R"sql(
UPDATE labels SET value = normal_name(value) WHERE normal_name(value) NOT IN (value, '');
UPDATE enrolments SET person = normal_name(person) WHERE normal_name(person) != '';
UPDATE enrolments SET (relative_path, absolute_path, stamp) = (videos.relative_path, videos.absolute_path, videos.stamp)
     FROM videos WHERE videos.hash = enrolments.hash;
)sql",
                                R"sql(
    -- From here on, 4 is added to the origin of a box that is marked as occluded.
    ALTER TABLE videos ADD COLUMN own_mask TEXT NOT NULL DEFAULT '';
    ALTER TABLE videos ADD COLUMN own_flow TEXT NOT NULL DEFAULT '';
)sql"};

void normalNameInSql(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(*values));
    const std::string name = normalName(text ? text : "");
    sqlite3_result_text(context, name.data(), int(name.size()),
                        SQLITE_TRANSIENT); // NOLINT(performance-no-int-to-ptr)
}

int versionOf(SQLite::Database& database, const Path& file, bool mayBeNew) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    const bool blank = database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
    if (!(blank && mayBeNew) && database.execAndGet("PRAGMA application_id").getInt() != applicationId)
        throw Error(Fault::BadInput, "{} is empty or is not an Amble database.", toText(file));
    if (version < 0 || version > int(migrations.size()))
        throw Error(Fault::BadInput, "{} has format version {}, and this Amble reads up to {}. Update Amble.",
                    toText(file), version, migrations.size());
    return version;
}

} // namespace

std::unique_ptr<SQLite::Database> openDatabase(const Path& file, bool create) {
    const bool writable =
        QFileInfo(toQt(file.parent_path())).isWritable() && (!exists(file) || QFileInfo(toQt(file)).isWritable());
    // A reader of a write-ahead log makes a file beside it, unless told that nothing can change.
    const bool frozen = !writable && !exists(Path(file) += "-wal");
    const std::string address =
        QUrl::fromLocalFile(toQt(file)).toEncoded().toStdString() + (frozen ? "?immutable=1" : "");
    const int mode = writable ? SQLite::OPEN_READWRITE | (create ? SQLite::OPEN_CREATE : 0) : SQLite::OPEN_READONLY;
    auto database = std::make_unique<SQLite::Database>(address, mode | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX,
                                                       busyMilliseconds);

    if (versionOf(*database, file, create) < int(migrations.size())) {
        if (!writable) {
            // It is migrated in memory, where it can at least be read.
            auto copy =
                std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
            SQLite::Backup(*copy, *database).executeStep();
            database = std::move(copy);
        }
        database->exec("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON");
        database->createFunction("normal_name", 1, true, nullptr, normalNameInSql);
        SQLite::Transaction transaction(*database, SQLite::TransactionBehavior::IMMEDIATE);
        for (int version = versionOf(*database, file, create); version < int(migrations.size()); ++version)
            database->exec(migrations[version]);
        database->exec(
            std::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, migrations.size()));
        transaction.commit();
    }
    database->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                   "PRAGMA trusted_schema = OFF");
    if (!writable)
        database->exec("PRAGMA query_only = ON");
    return database;
}

std::string bytesOfDatabase(SQLite::Database& database) {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    if (!bytes)
        throw std::bad_alloc();
    // These two bytes say that it has a write-ahead log, which one in memory cannot have.
    bytes.get()[18] = bytes.get()[19] = 1;
    return {bytes.get(), bytes.get() + size};
}

std::unique_ptr<SQLite::Database> databaseFrom(std::string_view bytes) {
    auto database = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
    auto* own = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
    if (!own)
        throw std::bad_alloc();
    std::ranges::copy(bytes, own);
    database->check(sqlite3_deserialize(database->getHandle(), "main", own, std::ssize(bytes), std::ssize(bytes),
                                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    sqlite3_int64 unlimited = INT64_MAX; // in place of 1 GiB
    sqlite3_file_control(database->getHandle(), "main", SQLITE_FCNTL_SIZE_LIMIT, &unlimited);
    database->exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF");
    return database;
}

} // namespace amble
