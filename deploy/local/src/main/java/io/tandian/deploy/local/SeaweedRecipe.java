package io.tandian.deploy.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** SeaweedFS, as an S3-compatible store for images. It makes the bucket when the first image arrives. */
record SeaweedRecipe(Tools tools, Home home, Ports ports) implements Recipe {

    /** Each takes the next port. */
    static final List<String> PORT_OPTIONS = Stream.of("s3", "master", "volume", "filer")
            .flatMap(server -> Stream.of("-" + server + ".port=", "-" + server + ".port.grpc="))
            .toList();

    private static final Node NODE = Node.first(Part.SEAWEEDFS);

    @Override
    public Launch launch() {
        var command = new ArrayList<>(List.of(
                tools.find("weed").toString(),
                "server",
                "-s3",
                "-dir=data",
                "-ip=" + Ports.LOOPBACK,
                "-master.telemetry=false",
                "-master.volumeSizeLimitMB=256",
                "-volume.max=100",
                "-volume.preStopSeconds=0",
                "-filer.localSocket=filer.sock",
                "-s3.localSocket=s3.sock",
                "-s3.port.iceberg=0"));
        for (int i = 0; i < PORT_OPTIONS.size(); i++) {
            command.add(PORT_OPTIONS.get(i) + (ports.of(NODE) + i));
        }
        var admin = Map.of("AWS_ACCESS_KEY_ID", ServiceEnvironment.ACCOUNT, "AWS_SECRET_ACCESS_KEY", home.secret("s3"));
        return new Launch(command, admin, Map.of());
    }

    @Override
    public void prepare() {
        Disk.createDirectory(home.data(NODE));
    }

    @Override
    public boolean isReady() {
        int master = ports.of(NODE) + PORT_OPTIONS.indexOf("-master.port=");
        return Loopback.answersOk(ports.of(NODE), "/healthz") && Loopback.answersOk(master, "/dir/assign");
    }
}
