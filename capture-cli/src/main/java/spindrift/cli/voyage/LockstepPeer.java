package spindrift.cli.voyage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.Cancellation;
import spindrift.golden.review.UserText;

/** The connection to one other process. Any fault of it is a {@link MachineException} that names the process. */
final class LockstepPeer implements Closeable {
    private static final int MAX_LINE_BYTES = 1 << 20;
    private static final int MAX_REASON_CHARS = 1000;
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final Socket socket;
    private final InputStream input;
    private final Duration timeout;
    private String name;

    /** Takes over a socket. {@code name} starts its error messages, as in "The host". */
    LockstepPeer(Socket socket, String name, Duration timeout) throws IOException {
        this.socket = socket;
        this.name = name;
        this.timeout = timeout;
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(millisOf(timeout));
        input = new BufferedInputStream(socket.getInputStream());
    }

    /** Returns a socket's timeout, for which 0 would mean none. */
    static int millisOf(Duration timeout) {
        return Math.max(Ints.saturatedCast(timeout.toMillis()), 1);
    }

    void rename(String next) {
        name = next;
    }

    /** Sends a message. {@code when} ends an error's first clause, as in "at tick 5". */
    void send(LockstepMessage message, String when) {
        try {
            write(message);
        } catch (IOException e) {
            throw dropped(when, e);
        }
    }

    private void write(LockstepMessage message) throws IOException {
        socket.getOutputStream().write((MAPPER.writeValueAsString(message) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Tells the process why the match has ended. Returns false if it has already gone. */
    boolean tellStopped(LockstepMessage.MatchStop stop) {
        try {
            write(stop);
            return true;
        } catch (IOException gone) {
            return false;
        }
    }

    /** Waits for the next message, which must be of a type. */
    <T extends LockstepMessage> T receive(Class<T> type, String when) {
        LockstepMessage message;
        try {
            message = MAPPER.readValue(readLine(when), LockstepMessage.class);
        } catch (JsonProcessingException | CharConversionException e) {
            throw fault("sent something that is not a lockstep message " + when
                    + ". Check that it is 'spindrift voyage', of the same version, and that the port is right.");
        } catch (SocketTimeoutException e) {
            throw fault("sent nothing for " + timeout.toSeconds() + " s " + when
                    + ". Check that it is still running, or raise --timeout.");
        } catch (IOException e) {
            throw dropped(when, e);
        }
        if (message instanceof LockstepMessage.MatchStop stop) {
            String sentence = name + " stopped the match: "
                    + UserText.oneLine(Ascii.truncate(stop.reason(), MAX_REASON_CHARS, "..."));
            throw stop.badInput() ? new BadInputException(sentence) : new MachineException(sentence);
        }
        if (!type.isInstance(message)) {
            throw fault("sent a message out of turn " + when + ".");
        }
        return type.cast(message);
    }

    private byte[] readLine(String when) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = input.read(); next != '\n'; next = input.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            if (line.size() == MAX_LINE_BYTES) {
                throw fault("sent over 1 MiB with no end of line " + when + ". Check that the port is right.");
            }
            line.write(next);
        }
        return line.toByteArray();
    }

    MachineException fault(String predicate) {
        return new MachineException(name + " " + predicate);
    }

    private MachineException dropped(String when, IOException cause) {
        Cancellation.check();
        return new MachineException(
                name + " closed the connection " + when + ". See what that process printed.", cause);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
