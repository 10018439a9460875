#include "core/learn/distributed/addresses.h"

#ifndef _WIN32
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <system_error>
#endif

namespace amble {

#ifdef _WIN32

std::optional<int> listenOnLoopback(std::uint16_t /*port*/) {
    return {};
}

std::optional<std::string> addressTowards(const std::string& /*host*/) {
    return {};
}

#else

std::optional<int> listenOnLoopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (const int on = 1; listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
                          bind(listener, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
                          listen(listener, SOMAXCONN) != 0)
        throw std::system_error(errno, std::generic_category());
    return listener;
}

std::optional<std::string> addressTowards(const std::string& host) {
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_DGRAM;
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), "1", &wanted, &found) != 0)
        return {};
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> best(found, freeaddrinfo); // reachable ones come first

    // Connecting a datagram socket only looks up the route.
    const int probe = socket(best->ai_family, SOCK_DGRAM, 0);
    sockaddr_storage storage{};
    auto* own = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    std::array<char, NI_MAXHOST> digits{};
    const bool known = connect(probe, best->ai_addr, best->ai_addrlen) == 0 &&
                       getsockname(probe, own, &size) == 0 &&
                       getnameinfo(own, size, digits.data(), digits.size(), nullptr, 0, NI_NUMERICHOST) == 0;
    close(probe);
    return known ? std::optional<std::string>(digits.data()) : std::nullopt;
}

#endif

} // namespace amble
