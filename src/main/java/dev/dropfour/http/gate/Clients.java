package dev.dropfour.http.gate;

import dev.dropfour.play.Caller;
import dev.dropfour.play.Settings;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.List;

/** Says whom a request counts against: an app by its name, anyone else by their address. */
@Singleton
public class Clients {
    private final List<CidrAddress> proxies;

    Clients(Settings settings) {
        proxies = settings.trustedProxies().orElse(List.of());
    }

    public String of(HttpServerRequest request, Caller caller) {
        if (caller.app() != null) {
            return "app " + caller.app();
        }
        String address = request.remoteAddress().host();
        if (proxies.isEmpty()) {
            return address;
        }
        // Each proxy appends whom it heard from, so only the right-hand end of the list can be believed.
        String[] hops =
                String.join(",", request.headers().getAll("X-Forwarded-For")).split(",", -1);
        for (int i = hops.length - 1; i >= 0 && isProxy(address) && !hops[i].isBlank(); i--) {
            address = hops[i].strip();
        }
        return address;
    }

    private boolean isProxy(String address) {
        InetAddress parsed = Inet.parseInetAddress(address);
        return parsed != null && proxies.stream().anyMatch(range -> range.matches(parsed));
    }
}
