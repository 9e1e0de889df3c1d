package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.temporal.api.namespace.v1.NamespaceInfo;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceResponse;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import io.temporal.api.workflowservice.v1.GetSystemInfoResponse;
import io.temporal.api.workflowservice.v1.StartWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.StartWorkflowExecutionResponse;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.farm.testing.OutputFiles;

/** Tests connecting to a farm: with a client certificate and an API key, and with a missing server or a bad store. */
@Timeout(120)
class FarmAccessTest {
    private static final String SECRET = "hunter2-secret";

    @TempDir
    Path folder;

    private final List<String> requests = new CopyOnWriteArrayList<>();

    /** Writes a self-signed certificate for the name {@code farm.test}, with its key. */
    private void writeCertificate(String name) throws Exception {
        Path keys = folder.resolve(name + ".p12");
        String tool = Path.of(System.getProperty("java.home"), "bin/keytool").toString();
        assertThat(new ProcessBuilder(
                                tool,
                                "-J-XX:TieredStopAtLevel=1",
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-alias",
                                "it",
                                "-dname",
                                "CN=" + name,
                                "-ext",
                                "san=dns:farm.test",
                                "-keystore",
                                keys.toString(),
                                "-storepass",
                                "password")
                        .start()
                        .waitFor())
                .isZero();
        KeyStore store = KeyStore.getInstance(keys.toFile(), "password".toCharArray());
        Files.writeString(
                folder.resolve(name + ".crt"),
                pem("CERTIFICATE", store.getCertificate("it").getEncoded()));
        Files.writeString(
                folder.resolve(name + ".key"),
                pem("PRIVATE KEY", store.getKey("it", "password".toCharArray()).getEncoded()));
    }

    private static String pem(String kind, byte[] bytes) {
        return "-----BEGIN " + kind + "-----\n" + Base64.getMimeEncoder().encodeToString(bytes) + "\n-----END " + kind
                + "-----\n";
    }

    private io.grpc.Server startServer() throws Exception {
        writeCertificate("server");
        writeCertificate("client");
        return NettyServerBuilder.forAddress(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                        TlsServerCredentials.newBuilder()
                                .keyManager(
                                        folder.resolve("server.crt").toFile(),
                                        folder.resolve("server.key").toFile())
                                .trustManager(folder.resolve("client.crt").toFile())
                                .clientAuth(TlsServerCredentials.ClientAuth.REQUIRE)
                                .build())
                .addService(new FakeService())
                .intercept(new ApiKeyCheck())
                .build()
                .start();
    }

    private static final class ApiKeyCheck implements ServerInterceptor {
        @Override
        public <Q, A> ServerCall.Listener<Q> interceptCall(
                ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
            if (("Bearer " + SECRET)
                    .equals(headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)))) {
                return next.startCall(call, headers);
            }
            call.close(Status.UNAUTHENTICATED, new Metadata());
            return new ServerCall.Listener<>() {};
        }
    }

    private final class FakeService extends WorkflowServiceGrpc.WorkflowServiceImplBase {
        @Override
        public void getSystemInfo(GetSystemInfoRequest request, StreamObserver<GetSystemInfoResponse> reply) {
            reply.onNext(GetSystemInfoResponse.getDefaultInstance());
            reply.onCompleted();
        }

        @Override
        public void describeNamespace(
                DescribeNamespaceRequest request, StreamObserver<DescribeNamespaceResponse> reply) {
            if (request.getNamespace().equals("studio")) {
                reply.onNext(DescribeNamespaceResponse.newBuilder()
                        .setNamespaceInfo(NamespaceInfo.getDefaultInstance())
                        .build());
                reply.onCompleted();
            } else {
                reply.onError(Status.NOT_FOUND.asException());
            }
        }

        @Override
        public void startWorkflowExecution(
                StartWorkflowExecutionRequest request, StreamObserver<StartWorkflowExecutionResponse> reply) {
            requests.add(request.toString());
            reply.onNext(StartWorkflowExecutionResponse.newBuilder()
                    .setRunId("run")
                    .setStarted(true)
                    .build());
            reply.onCompleted();
        }
    }

    private Spindrift.Run submit(List<String> environment, String flags) throws Exception {
        List<String> wrapper = Stream.concat(
                        Stream.of("env", "XDG_STATE_HOME=" + folder.resolve("state")), environment.stream())
                .toList();
        Object[] words = ("farm submit film.groovy --store store -o f.mp4 --verbose " + flags)
                .strip()
                .split(" ");
        try (Spindrift.Child child = Spindrift.start(folder, wrapper, words)) {
            Spindrift.Run run = child.finish();
            assertThat(run.out() + run.err()).doesNotContain("hunter2");
            return run;
        }
    }

    @Test
    @Tag("process")
    void credentialsComeFromFlagsOrVariablesAndAreNeverKept() throws Exception {
        io.grpc.Server server = startServer();
        try {
            Fixtures.script(folder, Fixtures.TWO_SHOTS);
            String address = "127.0.0.1:" + server.getPort();
            String tls = "--server " + address + " --tls-ca " + folder + "/server.crt --tls-server-name farm.test";
            String known = tls + " --tls-cert " + folder + "/client.crt --tls-key " + folder + "/client.key";

            String id = submit(List.of(), known + " --namespace studio --api-key " + SECRET)
                    .expect(0)
                    .out();
            List<String> variables = List.of(
                    "TEMPORAL_ADDRESS=" + address,
                    "TEMPORAL_NAMESPACE=studio",
                    "TEMPORAL_API_KEY=" + SECRET,
                    "TEMPORAL_TLS_SERVER_CA_CERT_PATH=server.crt",
                    "TEMPORAL_TLS_SERVER_NAME=farm.test",
                    "TEMPORAL_TLS_CLIENT_CERT_PATH=client.crt",
                    "TEMPORAL_TLS_CLIENT_KEY_PATH=client.key");
            assertThat(submit(variables, "").expect(0).out()).isEqualTo(id).matches("\\p{XDigit}{16}\n");

            assertThat(requests)
                    .hasSize(2)
                    .allMatch(request -> request.contains("studio") && !request.contains(SECRET));
            String privateKey = Files.readAllLines(folder.resolve("client.key")).get(1);
            for (String kept : List.of("state", "store")) {
                assertThat(OutputFiles.in(folder.resolve(kept)))
                        .isNotEmpty()
                        .allSatisfy(name -> assertThat(folder.resolve(kept).resolve(name))
                                .content()
                                .doesNotContain(SECRET, privateKey));
            }
            assertThat(nodes(known + " --namespace studio --api-key hunter2-wrong")
                            .expect(2)
                            .err())
                    .contains("refused us");
            assertThat(nodes(known + " --api-key " + SECRET).expect(2).err()).contains("no namespace 'default'");
            assertThat(nodes(tls + " --namespace studio --api-key " + SECRET)
                            .expect(3)
                            .err())
                    .contains("Cannot use");
            assertThat(nodes(known + " --api-kye=" + SECRET).expect(2).err()).contains("Unknown flag");
            assertThat(nodes(tls + " --tls-cert nowhere.crt").expect(2).err()).contains("nowhere.crt");
        } finally {
            server.shutdownNow();
        }
    }

    private static Spindrift.Run nodes(String flags) {
        Spindrift.Run run = Spindrift.run((Object[]) ("farm nodes " + flags).split(" "));
        assertThat(run.err()).doesNotContain("hunter2");
        return run;
    }

    @Test
    @Tag("gl")
    void aServerThatIsNotThereIsAClearError() throws IOException {
        String address;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        assertThat(Spindrift.run("farm", "worker", "--server", address, "--store", folder)
                        .expect(3)
                        .err())
                .contains("Cannot use the Temporal server at " + address, "Connection refused");
        assertThat(nodes("--server nonsense").expect(2).err()).contains("HOST:PORT");
    }

    @Test
    @Tag("gl")
    void badFlagsAndStoresAreRefusedBeforeAnyServerIsAsked() throws IOException {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        Path blocked = Files.createFile(folder.resolve("file")).resolve("store");
        Function<String, Spindrift.Run> farm =
                words -> Spindrift.run((Object[]) ("farm " + words + " --server nonsense").split(" "));

        assertThat(farm.apply("submit " + script + " -o f.mp4 --store " + blocked)
                        .expect(3)
                        .err())
                .contains("store " + blocked + " cannot be written");
        assertThat(farm.apply("worker --store " + blocked).expect(3).err()).contains("cannot be written");
        assertThat(farm.apply("submit " + script + " " + script + " -o f.mp4 --store x")
                        .expect(2)
                        .err())
                .contains("{script}");
        assertThat(farm.apply("submit " + script + " -o f.mp4 --priority 9")
                        .expect(2)
                        .err())
                .contains("from 1");
        assertThat(farm.apply("submit " + script + " -o f.mp4 --chunk 0")
                        .expect(2)
                        .err())
                .contains("at least 1");
        Path theirs = Files.writeString(
                Files.createDirectory(folder.resolve("shop")).resolve("store.json"), "{\"id\": \"corner\"}");
        for (String command : List.of("worker", "submit " + script + " -o f.mp4")) {
            assertThat(farm.apply(command + " --store " + theirs.getParent())
                            .expect(2)
                            .err())
                    .contains("not a Spindrift store's")
                    .doesNotContain("Delete");
        }
        assertThat(OutputFiles.in(theirs.getParent())).containsExactly("store.json");
        assertThat(theirs).hasContent("{\"id\": \"corner\"}");
        assertThat(farm.apply("status ../../etc").expect(2).err()).contains("not a job's id");
        assertThat(farm.apply("fetch 0123456789abcdef --store " + folder)
                        .expect(2)
                        .err())
                .contains("is not a store");
    }
}
