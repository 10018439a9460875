#include "core/workflows/library/sources.h"

#include "core/base/error.h"
#include "core/media/image_folder.h"
#include "core/system/files.h"

#include "core/media/silhouette_pickle.h"
#include "core/system/archive.h"
#include <set>

namespace amble {
namespace {

bool looksLikeVideo(const Path& file) {
    static const std::set<std::string> extensions{".3gp",  ".asf",  ".avi",  ".dav",  ".divx", ".dv",    ".flv",
                                                  ".h264", ".h265", ".hevc", ".m2ts", ".m4v",  ".mjpeg", ".mkv",
                                                  ".mov",  ".mp4",  ".mpeg", ".mpg",  ".mts",  ".mxf",   ".ogv",
                                                  ".ts",   ".vob",  ".webm", ".wmv",  ".y4m"};
    return extensions.contains(lowerAscii(toText(file.extension())));
}

/// OpenGait names a pickle after its folder, as in 001/nm-01/090/090.pkl.
std::string nameOfPickle(const Path& file, const Path& root) {
    const Path path = sequencePathOf(file);
    if (file == root) // its folders alone tell it from others
        return toText(path == file.parent_path()
                          ? path.lexically_relative(path.parent_path().parent_path().parent_path())
                          : path.filename());
    return toText(path == root ? path.filename() : path.lexically_relative(root));
}

class Search {
public:
    std::vector<Source> found;
    std::vector<Source> archives;

    void visit(const Path& folder, const Path& root, Progress& progress) {
        progress.check();
        if (!m_seen.insert(canonical(folder)).second)
            return;
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            if (const std::string name = toText(entry.path().filename());
                !name.starts_with('.') && name != "__MACOSX" &&
                (entry.is_directory() || looksLikeVideo(entry.path()) || isPickle(entry.path()) ||
                 isArchive(entry.path())))
                names.push_back(name);
        std::ranges::sort(names, naturalLess);

        // Images beside videos are thumbnails, and one image alone is no sequence.
        const std::vector<Path> frames = listFrames(folder);
        if (frames.size() > 1 &&
            std::ranges::none_of(names, [](const auto& name) { return looksLikeVideo(toPath(name)); })) {
            found.push_back({folder, toText(folder == root ? folder.filename() : folder.lexically_relative(root))});
            if (frames.front().parent_path() != folder)
                return;
        }
        if (folder == root)
            progress.begin(phrase("Looking for videos"), std::ssize(names));
        for (const std::string& name : names) {
            if (const Path path = folder / toPath(name); is_directory(path))
                visit(path, root, progress);
            else
                (isArchive(path) ? archives : found)
                    .push_back({path, isPickle(path) ? nameOfPickle(path, root) : name});
            progress.advance(folder == root ? 1 : 0);
        }
    }

private:
    std::set<Path> m_seen;
};

std::vector<Path> filesOf(const Path& source) {
    return is_directory(source) ? listFrames(source) : std::vector{source};
}

} // namespace

Path sequencePathOf(const Path& source) {
    if (is_directory(source))
        return source;
    const bool namedAsFolder = isPickle(source) && source.stem() == source.parent_path().filename();
    return namedAsFolder ? source.parent_path() : Path(source).replace_extension();
}

bool holdsImages(const Path& source) {
    return isPickle(source) || is_directory(source);
}

bool isSourceFile(const Path& file) {
    const std::string name = lowerAscii(toText(file.filename()));
    return isImage(file) || looksLikeVideo(file) || isPickle(file) || name == "seqinfo.ini" ||
           name.starts_with("idlist_");
}

std::vector<Source> findSources(const std::vector<Path>& paths, std::vector<std::string>& problems,
                                Progress& progress) {
    std::vector<Source> sources;
    for (const Path& given : paths) {
        try {
            // A link keeps its own name, which may carry the labels.
            Path path = absolute(given).lexically_normal();
            path = path.has_filename() ? path : path.parent_path();
            Search search;
            if (!exists(path))
                throw Error(Fault::Missing, "{} does not exist.", toText(given));
            if (is_directory(path))
                search.visit(path, path, progress);
            else
                search.found.push_back({path, isPickle(path) ? nameOfPickle(path, path) : toText(path.filename())});
            if (search.found.empty())
                search.found = search.archives;
            if (search.found.empty())
                throw Error(Fault::Missing, "{} holds no videos and no folders of frames.", toText(given));
            sources.insert(sources.end(), search.found.begin(), search.found.end());
        } catch (const std::runtime_error& failure) {
            problems.emplace_back(failure.what());
        }
    }
    return sources;
}

std::string stampOf(const Path& source) {
    std::uintmax_t size = 0;
    std::uintmax_t times = 0;
    for (const Path& file : filesOf(source)) {
        size += file_size(file);
        times += std::uintmax_t(last_write_time(file).time_since_epoch().count());
    }
    return std::format("{}:{}", size, times);
}

std::string hashOf(const Path& source) {
    return contentHash(filesOf(source));
}

void requireGivenRate(std::optional<double> fps) {
    if (fps && std::clamp(*fps, minFrameRate, maxFrameRate) != *fps)
        throw Error(Fault::Usage, "The frame rate must be from {} to {}.", minFrameRate, maxFrameRate);
}

} // namespace amble
