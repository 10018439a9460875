#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"

namespace amble {

/// Whether the file is named as a zip, 7z, rar or tar archive, compressed or not.
bool isArchive(const Path& file);

/// Writes below `folder` those of the archive's regular files that are `wanted`. A name that
/// leads out of the folder is an error. `progress` advances by the archive's size in bytes.
void unpack(const Path& file, const Path& folder, const std::function<bool(const Path&)>& wanted,
            Progress& progress);

} // namespace amble
