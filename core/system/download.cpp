#include "core/system/download.h"

#include "core/base/error.h"

#include <curl/curl.h>

#include <array>
#include <memory>

namespace amble {
namespace {

constexpr curl_off_t largest = curl_off_t(1) << 30;

struct Transfer {
    CURL* handle;
    const std::string& stage;
    Progress& progress;
    std::string body;
};

std::size_t receive(char* data, std::size_t /*one*/, std::size_t size, void* context) {
    auto& transfer = *static_cast<Transfer*>(context);
    try {
        if (curl_off_t total = 0; transfer.body.empty()) {
            curl_easy_getinfo(transfer.handle, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &total);
            transfer.progress.begin(transfer.stage, total);
        }
        transfer.body.append(data, size);
        transfer.progress.advance(std::int64_t(size));
        return size;
    } catch (...) {
        return 0; // no exception may pass through libcurl
    }
}

int shouldStop(void* context, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return int(static_cast<Transfer*>(context)->progress.stopped());
}

} // namespace

std::string download(const std::string& address, const std::string& stage, Progress& progress,
                     int patienceSeconds) {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(), curl_easy_cleanup);
    CURL* handle = owner.get();
    Transfer transfer{handle, stage, progress};
    std::array<char, CURL_ERROR_SIZE> cause{};
    curl_easy_setopt(handle, CURLOPT_URL, address.c_str());
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    if (const char* authorities =
            std::getenv("SSL_CERT_FILE")) // the bundle cannot know at build time where they are
        curl_easy_setopt(handle, CURLOPT_CAINFO, authorities);
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(handle, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, long(patienceSeconds));
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, long(patienceSeconds));
    curl_easy_setopt(handle, CURLOPT_MAXFILESIZE_LARGE, largest);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, cause.data());
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, shouldStop);
    curl_easy_setopt(handle, CURLOPT_XFERINFODATA, &transfer);
    const CURLcode status = curl_easy_perform(handle);
    progress.check();
    if (status != CURLE_OK)
        throw Error(Fault::Missing, "Cannot get {}: {}.", address,
                    cause[0] ? cause.data() : curl_easy_strerror(status));
    return std::move(transfer.body);
}

} // namespace amble
