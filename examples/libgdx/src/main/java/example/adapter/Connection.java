package example.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;

/** The connection to the host, with the protocol's framing. */
final class Connection implements Closeable {
    static final byte[] EMPTY_BLOCK = {};

    private final Gson gson = new Gson();
    private final Socket socket;
    private final BufferedReader in;
    private final DataOutputStream out;

    Connection(int port) throws IOException {
        socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
        socket.setTcpNoDelay(true);
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    /** Waits for the host's next message. Throws {@link EOFException} if the host has closed the connection. */
    <T extends Record> T receive(Class<T> type) throws IOException {
        String line = in.readLine();
        if (line == null) {
            throw new EOFException("The host closed the connection.");
        }
        return gson.fromJson(line, type);
    }

    /** Sends a message with no pixels. */
    void send(Record message) throws IOException {
        send(message, EMPTY_BLOCK);
    }

    /** Sends a message, its pixels and an empty sound block. */
    void send(Record message, byte[] pixels) throws IOException {
        writeBlock(gson.toJson(message).getBytes(UTF_8));
        writeBlock(pixels);
        writeBlock(EMPTY_BLOCK);
        out.flush();
    }

    private void writeBlock(byte[] block) throws IOException {
        out.writeInt(Integer.reverseBytes(block.length)); // Little-endian.
        out.write(block);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
