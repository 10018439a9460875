#include "core/workflows/extraction/cache_upkeep.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/system/files.h"
#include "core/workflows/extraction/duplicates.h"
#include "core/workflows/extraction/extraction_settings.h"
#include "core/workflows/extraction/region_store.h"
#include "core/workflows/runs/run.h"

#include <QUuid>

namespace amble {
namespace {

namespace fs = std::filesystem;

/// Nothing for a folder that is not there.
std::vector<fs::directory_entry> entriesOf(const Path& folder) {
    std::error_code absent;
    return {fs::directory_iterator(folder, absent), {}};
}

/// Zero for a file that has gone meanwhile.
std::uintmax_t sizeOf(const fs::directory_entry& file) {
    std::error_code gone;
    const std::uintmax_t size = file.file_size(gone);
    return gone ? 0 : size;
}

bool isNamedByHash(const Path& folder) {
    const std::string name = toText(folder.filename());
    return name.size() == Hash().hex().size() && name.find_first_not_of("0123456789abcdef") == std::string::npos;
}

Path holdersFolder(const Project& project) {
    return project.cacheFolder() / "holders";
}

bool isHeld(const Project& project) {
    return std::ranges::any_of(entriesOf(holdersFolder(project)), [](const fs::directory_entry& file) {
        return file.path().extension() == ".lock" && !tryLock(file);
    });
}

std::vector<RegionStore> storesInUse(Project& project) {
    std::map<std::string, Method<Representation>> methods;
    const auto add = [&](const Method<Representation>& method) { methods.try_emplace(method.name, method); };
    add(ExtractionSettings::of(project).representation());
    add(duplicateRegions(false));
    add(duplicateRegions(true));
    add(Run::starter().loadRecipe().representation);
    for (const Run& run : Run::all(project))
        try {
            add(run.loadRecipe().representation);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a run that cannot be read uses nothing
        }
    std::vector<RegionStore> stores;
    stores.reserve(methods.size());
    for (const auto& [name, method] : methods)
        stores.emplace_back(project, method);
    return stores;
}

} // namespace

std::shared_ptr<void> holdCache(const Project& project) {
    std::error_code readOnly; // in which case nobody prunes either
    create_directories(holdersFolder(project), readOnly);
    return tryLock(holdersFolder(project) / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".lock"));
}

CacheSize pruneCache(Project& project, Progress& progress, const std::set<int>& videos) {
    CacheSize size;
    const auto sweep = [&](const std::vector<fs::directory_entry>& files, const auto& isUsed) {
        for (const fs::directory_entry& file : files) {
            const std::uintmax_t bytes = sizeOf(file);
            std::error_code kept;
            (!isUsed(file.path()) && !isHeld(project) && remove(file, kept) ? size.freed : size.kept) += bytes;
        }
    };
    const std::vector<RegionStore> stores = storesInUse(project);
    std::set<Path> known;
    for (const VideoRecord& video : project.videos()) {
        progress.check();
        if (!videos.empty() && !videos.contains(video.id))
            continue;
        // The files come first: an extraction that is under way stores a walk before its regions.
        const auto files = entriesOf(*known.insert(project.cacheFolder(video)).first);
        std::set<Path> used;
        if (std::ranges::any_of(files, RegionStore::isRegions, &fs::directory_entry::path))
            for (const Track& walk : project.annotation(video.id).boxesOfWalks())
                for (const RegionStore& store : stores)
                    used.insert(store.fileOf(video, walk));
        sweep(files, [&](const Path& file) { return !RegionStore::isRegions(file) || used.contains(file); });
    }
    if (!videos.empty())
        return size;
    // An import makes a video's folder before it stores the video, so new folders stay.
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const fs::directory_entry& folder : entriesOf(project.cacheFolder()))
        if (std::error_code ignored; !known.contains(folder) && isNamedByHash(folder)) {
            const bool recent = folder.last_write_time(ignored) > longAgo;
            sweep(entriesOf(folder),
                  [&](const Path& file) { return recent || file.extension() != ".safetensors"; });
            if (!recent)
                remove(folder, ignored); // only if it is empty
        }
    return size;
}

std::uintmax_t measureCache(const Project& project, Progress& progress) {
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& folder : entriesOf(project.cacheFolder())) {
        progress.check();
        for (const fs::directory_entry& file : entriesOf(folder))
            bytes += sizeOf(file);
    }
    return bytes;
}

} // namespace amble
