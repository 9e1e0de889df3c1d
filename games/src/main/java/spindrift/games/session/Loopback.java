package spindrift.games.session;

import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;

/** The one interface that Spindrift's own servers listen on. */
public final class Loopback {
    private Loopback() {}

    /** Returns an address on 127.0.0.1. Port 0 is any that is free. */
    public static InetSocketAddress address(int port) {
        return new InetSocketAddress(InetAddresses.forString("127.0.0.1"), port);
    }

    /** Returns an HTTP server that has not been started. */
    public static HttpServer httpServer(int port) throws IOException {
        // The server writes headers and body separately, so a short response would wait 40 ms for an ACK.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        return HttpServer.create(address(port), 0);
    }
}
