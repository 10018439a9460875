#include "core/system/archive.h"

#include "core/base/error.h"
#include "core/system/files.h"
#include "core/system/write_all.h"
#include <QFile>
#include <archive.h>
#include <archive_entry.h>
#include <set>

namespace amble {

namespace {

constexpr std::size_t blockSize = 1U << 18U;

class Reader {
public:
    explicit Reader(Path file) : m_file(std::move(file)) {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_tar, archive_read_support_format_zip,
              archive_read_support_format_7zip, archive_read_support_format_rar, archive_read_support_format_rar5})
            support(m_archive.get());
        check(archive_read_open_filename(m_archive.get(), m_file.c_str(), blockSize));
    }

    /// The name of the next regular file, if any.
    std::optional<Path> next() {
        archive_entry* entry = nullptr;
        while (check(archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF) {
            if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
                continue;
            const char* text = archive_entry_pathname(entry);
            Path name = Path(text ? text : "").lexically_normal();
            if (!name.has_filename() || name.has_root_path() || *name.begin() == "..")
                throw Error(Fault::BadInput, "{} holds a file that cannot be unpacked safely: '{}'.",
                            toText(m_file), toText(name));
            return name;
        }
        return {};
    }

    /// The next piece of that file; empty at its end.
    std::string_view read() {
        return {m_block.data(),
                std::size_t(check(archive_read_data(m_archive.get(), m_block.data(), blockSize), 0))};
    }

    [[nodiscard]] std::int64_t position() const { return archive_filter_bytes(m_archive.get(), -1); }

private:
    la_ssize_t check(la_ssize_t status, la_ssize_t least = ARCHIVE_WARN) {
        if (status >= least)
            return status;
        const char* cause = archive_error_string(m_archive.get());
        throw Error(Fault::BadInput, "Cannot unpack {}: {}.", toText(m_file),
                    cause ? cause : phrase("it is damaged"));
    }

    Path m_file;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
    std::vector<char> m_block = std::vector<char>(blockSize);
};

} // namespace

bool isArchive(const Path& file) {
    static const std::set<std::string> extensions{".zip", ".7z", ".rar", ".tar", ".tgz", ".txz", ".tbz2"};
    static const std::set<std::string> compressions{".gz", ".xz", ".bz2", ".zst"};
    const Path name = toPath(lowerAscii(toText(file.filename())));
    return extensions.contains(toText(name.extension())) ||
           (compressions.contains(toText(name.extension())) && name.stem().extension() == ".tar");
}

void unpack(const Path& file, const Path& folder, const std::function<bool(const Path&)>& wanted,
            Progress& progress) {
    Reader reader(file);
    const auto size = std::int64_t(file_size(file));
    std::int64_t reported = 0;
    const auto reach = [&](std::int64_t position) {
        const std::int64_t reached = std::clamp(position, reported, size);
        progress.advance(reached - std::exchange(reported, reached));
    };
    Path made;
    while (const auto name = reader.next()) {
        if (!wanted(*name))
            continue;
        const Path path = folder / *name;
        if (std::exchange(made, path.parent_path()) != path.parent_path())
            makeFolder(made);
        QFile out(path);
        bool good = out.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        for (std::string_view piece = reader.read(); good && !piece.empty(); piece = reader.read()) {
            good = writeAll(out, piece);
            reach(reader.position());
        }
        if (!good)
            throw Error(Fault::Storage, "Cannot write {}: {}.", toText(path), out.errorString().toStdString());
    }
    reach(size);
}

} // namespace amble
