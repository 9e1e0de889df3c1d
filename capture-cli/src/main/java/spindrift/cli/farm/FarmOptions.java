package spindrift.cli.farm;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.cli.options.CacheOptions;
import spindrift.cli.options.FlagValues;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileGuard;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.job.JobJson;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;

/** The options for a farm's server and store. Flags override those saved at submit, and those the environment. */
final class FarmOptions {
    @Option(
            names = "--server",
            paramLabel = "HOST:PORT",
            description = "Temporal's. Default: TEMPORAL_ADDRESS, or 127.0.0.1:7233.")
    Optional<String> server = Optional.empty();

    @Option(
            names = "--store",
            paramLabel = "DIR",
            description = "The folder that the nodes share. Default: SPINDRIFT_STORE.")
    @Nullable
    Path store;

    @Option(names = "--namespace", paramLabel = "NAME", description = "Default: TEMPORAL_NAMESPACE, or default.")
    Optional<String> namespace = Optional.empty();

    @Option(names = "--tls", description = "Use TLS. The flags below imply it.")
    boolean tls;

    @Option(
            names = "--tls-ca",
            paramLabel = "FILE",
            description = "The certificate that the server's is checked against.")
    @Nullable
    Path authority;

    @Option(names = "--tls-cert", paramLabel = "FILE", description = "A client certificate.")
    @Nullable
    Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "Its private key.")
    @Nullable
    Path key;

    @Option(names = "--tls-server-name", paramLabel = "NAME", description = "The name in the server's certificate.")
    Optional<String> serverName = Optional.empty();

    @Option(
            names = "--api-key",
            paramLabel = "KEY",
            description = "Prefer TEMPORAL_API_KEY: other users can see a command line.")
    Optional<String> apiKey = Optional.empty();

    private Optional<SavedFlags> savedFlags = Optional.empty();

    /** The flags with which this user submitted a job. They include no secret. */
    record SavedFlags(int formatVersion, SortedMap<String, String> variables, String store) {}

    private static Path savedFlagsFile(JobId job) {
        return CacheOptions.userFolder("XDG_STATE_HOME", ".local/state").resolve("jobs/" + job + ".json");
    }

    /** Saves the flags for later commands on this job, if it can. */
    void saveFlags(JobId job, TemporalServer used) {
        SortedMap<String, String> variables = publicVariables();
        variables.put("TEMPORAL_ADDRESS", used.address());
        variables.put("TEMPORAL_NAMESPACE", used.namespace());
        String folder = storeFolder().toAbsolutePath().toString();
        try {
            JobJson.write(savedFlagsFile(job), new SavedFlags(JobJson.FORMAT_VERSION, variables, folder));
        } catch (BadInputException | MachineException e) {
            // The job is submitted all the same. Later commands must then repeat the flags.
        }
    }

    void loadFlags(JobId job) {
        Path file = savedFlagsFile(job);
        savedFlags = Files.isReadable(file) ? JobJson.read(file, SavedFlags.class) : Optional.empty();
    }

    /** Returns the flags as Temporal's environment variables, without the API key. */
    private SortedMap<String, String> publicVariables() {
        SortedMap<String, String> variables = new TreeMap<>();
        BiConsumer<String, Optional<String>> put =
                (name, value) -> value.ifPresent(text -> variables.put("TEMPORAL_" + name, text));
        put.accept("ADDRESS", server);
        put.accept("NAMESPACE", namespace);
        put.accept("TLS", Optional.of("true").filter(on -> tls));
        put.accept("TLS_SERVER_CA_CERT_PATH", absolute(authority));
        put.accept("TLS_CLIENT_CERT_PATH", absolute(certificate));
        put.accept("TLS_CLIENT_KEY_PATH", absolute(key));
        put.accept("TLS_SERVER_NAME", serverName);
        return variables;
    }

    private static Optional<String> absolute(@Nullable Path file) {
        return Optional.ofNullable(file).map(given -> given.toAbsolutePath().toString());
    }

    TemporalServer connect() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        savedFlags.filter(job -> server.isEmpty()).ifPresent(job -> variables.putAll(job.variables));
        variables.putAll(publicVariables());
        apiKey.ifPresent(secret -> variables.put("TEMPORAL_API_KEY", secret));
        return TemporalServer.connect(variables);
    }

    Optional<Path> knownStore() {
        return Optional.ofNullable(store)
                .or(() -> savedFlags.map(job -> Path.of(job.store)))
                .or(() -> FlagValues.environment("SPINDRIFT_STORE").map(Path::of));
    }

    Path storeFolder() {
        return knownStore()
                .orElseThrow(() -> new BadInputException(
                        "Name the folder that the farm's nodes share, with --store DIR or SPINDRIFT_STORE."));
    }

    /** Opens a store, creating it if need be. Other files in the folder are left alone. */
    static Store openStore(Path root) {
        try {
            return Store.forWriting(root);
        } catch (BadInputException e) {
            if (e.getCause() instanceof JsonProcessingException) {
                throw new BadInputException(
                        root + " has a store.json that is not a Spindrift store's. Name another folder with --store.",
                        e);
            }
            throw e;
        }
    }

    void declareInputs(FileGuard files) {
        Stream.of(authority, certificate, key).filter(Objects::nonNull).forEach(files::reads);
    }

    /** Returns the job's folder, if its store is known and reachable. */
    Optional<JobFolder> folderOf(JobId job) {
        return knownStore()
                .filter(Store::isStore)
                .map(root -> Store.existing(root).job(job));
    }
}
