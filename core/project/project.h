#pragma once

#include "core/project/annotation.h"

#include <functional>
#include <memory>
#include <mutex>

namespace SQLite {
class Database;
}

namespace amble {

struct VideoRecord {
    int id = 0;
    std::string name;         ///< The file's name, or a folder's path below what was imported.
    std::string hash;         ///< Of the content, by which a video is recognised.
    std::string relativePath; ///< From the project's folder.
    std::string absolutePath; ///< For when the project has moved without its videos.
    std::string stamp;        ///< Sizes and times of change; while they hold, so does the hash.
    bool silhouettes = false;
    int frames = 0;
    int width = 0;
    int height = 0;
    double fps = 0;
    std::string rateSource;
    std::string extractedWith; ///< The settings that made its tracks; empty before extraction.

    /// The source of silhouettes and the flow method, where they are not the project's.
    std::string ownMask;
    std::string ownFlow;
    static constexpr auto importedBoxes = "imported boxes"; ///< In place of those settings.

    [[nodiscard]] bool isVideoFile() const { return rateSource == "file" || rateSource == "corrected"; }
    bool operator==(const VideoRecord&) const = default;
};

constexpr std::size_t maxWalks = 2'000'000;

struct WalkId {
    int video = 0;
    int number = 0;

    auto operator<=>(const WalkId&) const = default;
};

/// Every video with its labels and walks, but no boxes.
struct Catalogue {
    struct Entry {
        VideoRecord record;
        Annotation annotation;
    };
    std::map<int, Entry> videos;

    /// By video, and within one by time.
    [[nodiscard]] std::vector<WalkId> walks() const;
    [[nodiscard]] const Walk& walk(WalkId id) const { return videos.at(id.video).annotation.walks.at(id.number); }
    [[nodiscard]] bool contains(WalkId id) const;
    /// These walks, and the others of their tracks.
    [[nodiscard]] std::vector<WalkId> onSameTracks(const std::vector<WalkId>& some) const;
    /// With the video's labels.
    [[nodiscard]] Labels labels(WalkId id) const;
};

/// A project folder and its database. Each call is one transaction and is on disk when it returns. Threads may
/// share an instance, and programs may share a project.
class Project {
public:
    enum class Mode : std::uint8_t { Open, OpenOrCreate };
    explicit Project(const Path& folder, Mode mode = Mode::Open);
    /// A copy in memory, from databaseBytes(), whose changes are not stored. It shares the folder's other files.
    Project(Path folder, std::string_view database);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;
    ~Project();

    static bool existsIn(const Path& folder);
    [[nodiscard]] const Path& folder() const { return m_folder; }
    [[nodiscard]] Path modelsFolder() const { return m_folder / "models"; }
    /// Holds the files of imported archives.
    [[nodiscard]] Path unpackedFolder() const { return absolute(m_folder / "unpacked").lexically_normal(); }
    [[nodiscard]] Path cacheFolder() const { return m_folder / "cache"; }
    /// Holds all that is cached for one video.
    [[nodiscard]] Path cacheFolder(const VideoRecord& video) const;

    /// Throws if the project would have more than maxWalks with this many more.
    void requireRoomFor(std::size_t walks);
    bool writable();
    std::string databaseBytes();
    /// Leaves no trace of deleted rows in the database's files.
    void purge();

    /// Runs several calls as one transaction.
    void atomically(const std::function<void()>& work);
    /// Changes whenever another connection has written.
    std::int64_t outsideRevision();

    std::string setting(const std::string& name);
    void setSetting(const std::string& name, const std::string& value);

    std::vector<VideoRecord> videos();
    VideoRecord video(int id);
    /// By its name, or as `#7` by its id.
    VideoRecord videoNamed(const std::string& name);
    /// Adds the video if its id is 0, and returns its id.
    int store(const VideoRecord& video);
    /// store() leaves these two as they are.
    void setOwnMethods(int video, const std::string& mask, const std::string& flow);
    /// Also removes its tracks, walks, labels and cache, and its files if they were unpacked into the project.
    void remove(const VideoRecord& video);

    /// False for an empty project.
    bool holdsOnlySilhouettes();
    bool hasLabel(const std::string& name, const std::string& value);
    Catalogue catalogue();
    Annotation annotation(int video);
    /// Fails with Fault::Conflict, changing nothing, if what the changes replace is no longer there.
    void apply(const std::vector<Change>& changes);
    /// Reads, edits and stores an annotation in one transaction.
    Change edit(int video, const std::function<void(Annotation&)>& edit);

private:
    friend class Enrolments;
    void transact(bool writes, const std::function<void()>& work);
    std::vector<VideoRecord> readVideos(int first, int last);

    Path m_folder;
    std::recursive_mutex m_mutex;
    std::unique_ptr<SQLite::Database> m_database;
    bool m_inTransaction = false;
};

} // namespace amble
