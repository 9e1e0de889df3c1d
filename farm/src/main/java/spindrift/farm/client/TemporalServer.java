package spindrift.farm.client;

import com.google.common.base.Throwables;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc.WorkflowServiceBlockingStub;
import io.temporal.client.WorkflowClient;
import io.temporal.envconfig.ClientConfigProfile;
import io.temporal.envconfig.ClientConfigTLS;
import io.temporal.envconfig.LoadClientConfigProfileOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.Cancellation;

/** A connection to one namespace of a Temporal server. */
public record TemporalServer(WorkflowClient client, String address, RefusedPollInterceptor refusals)
        implements AutoCloseable {
    private static final String LOCAL = "127.0.0.1:7233";
    private static final int TIMEOUT_S = 6;

    /** Wraps an existing client. Its refused polls are not reported. */
    public TemporalServer(WorkflowClient client, String address) {
        this(client, address, new RefusedPollInterceptor());
    }

    /**
     * Connects, or fails within seconds.
     *
     * @param variables Temporal's environment variables, such as {@code TEMPORAL_ADDRESS}, which override its
     *     configuration file
     */
    public static TemporalServer connect(Map<String, String> variables) {
        TemporalServer server = open(variables);
        try {
            server.call(server::describeNamespace);
            return server;
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private static TemporalServer open(Map<String, String> variables) {
        try {
            ClientConfigProfile profile = ClientConfigProfile.load(LoadClientConfigProfileOptions.newBuilder()
                    .setEnvOverrides(variables)
                    .build());
            String address = Objects.requireNonNullElse(profile.getAddress(), LOCAL);
            if (!address.matches("([\\w.-]+|\\[[\\p{XDigit}:.]+]):\\d{1,5}")) {
                throw new BadInputException("The server's address must be HOST:PORT, as in " + LOCAL + ".");
            }
            ClientConfigTLS tls = profile.getTls();
            if (tls != null) {
                Stream.of(tls.getClientCertPath(), tls.getClientKeyPath(), tls.getServerCACertPath())
                        .filter(Objects::nonNull)
                        .filter(file -> !Files.isReadable(Path.of(file)))
                        .forEach(file -> {
                            throw new BadInputException("Cannot read " + file + ", which TLS needs. Check the path.");
                        });
            }
            RefusedPollInterceptor refusals = new RefusedPollInterceptor();
            WorkflowServiceStubs stubs = WorkflowServiceStubs.newServiceStubs(
                    WorkflowServiceStubsOptions.newBuilder(profile.toWorkflowServiceStubsOptions())
                            .setTarget(address)
                            .addGrpcClientInterceptor(refusals)
                            .setSystemInfoTimeout(Duration.ofSeconds(TIMEOUT_S))
                            .build());
            return new TemporalServer(
                    WorkflowClient.newInstance(stubs, profile.toWorkflowClientOptions()), address, refusals);
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The cause is left out, as a parser's message may quote a key.
            throw new BadInputException(
                    "Temporal's settings are not usable (" + e.getClass().getSimpleName()
                            + "). Check its configuration file, and that a client certificate comes with its key, as PKCS #8 PEM.");
        }
    }

    public String namespace() {
        return client.getOptions().getNamespace();
    }

    /** Registers a listener that gets a message for each poll that the server refuses. */
    public void onRefusedPoll(Consumer<String> listener) {
        refusals.add(status -> {
            String why = deniesAccess(status)
                    ? "). Check the API key or the client certificate."
                    : ": " + status.getDescription() + "). Check its limits and its namespace.";
            listener.accept("The server at " + address + " refused a request for work (" + status.getCode() + why);
        });
    }

    private static boolean deniesAccess(Status status) {
        return status.getCode() == Status.Code.UNAUTHENTICATED || status.getCode() == Status.Code.PERMISSION_DENIED;
    }

    public boolean isReachable() {
        try {
            return call(this::describeNamespace);
        } catch (MachineException | BadInputException e) {
            return false;
        }
    }

    private boolean describeNamespace(WorkflowServiceBlockingStub service) {
        return service.describeNamespace(DescribeNamespaceRequest.newBuilder()
                        .setNamespace(namespace())
                        .build())
                .hasNamespaceInfo();
    }

    /** Sends one request, without retrying. */
    <T> T call(Function<WorkflowServiceBlockingStub, T> request) {
        return find(request)
                .orElseThrow(() -> new BadInputException("The server at " + address + " has no namespace '"
                        + namespace() + "'. Create it, or name another with --namespace."));
    }

    /** Sends one request, and returns empty if the server answers "not found". */
    <T> Optional<T> find(Function<WorkflowServiceBlockingStub, T> request) {
        try {
            return Optional.of(request.apply(
                    client.getWorkflowServiceStubs().blockingStub().withDeadlineAfter(TIMEOUT_S, TimeUnit.SECONDS)));
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() == Status.Code.NOT_FOUND) {
                return Optional.empty();
            }
            throw explain(e);
        }
    }

    RuntimeException explain(RuntimeException fault) {
        Cancellation.check();
        Status status = Status.fromThrowable(fault);
        if (deniesAccess(status)) {
            return new BadInputException("The server at " + address + " refused us the namespace '" + namespace()
                    + "'. Check the API key or the client certificate.");
        }
        String why = status.getCode() == Status.Code.DEADLINE_EXCEEDED
                ? "it does not answer"
                : Throwables.getRootCause(fault).getMessage();
        return new MachineException(
                "Cannot use the Temporal server at " + address + " (" + why
                        + "). Check --server, that it runs, and whether it needs --tls.",
                fault);
    }

    @Override
    public void close() {
        client.getWorkflowServiceStubs().shutdownNow();
    }
}
