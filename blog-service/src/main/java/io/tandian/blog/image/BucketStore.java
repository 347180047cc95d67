package io.tandian.blog.image;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.apache5.Apache5HttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Objects in a bucket of any S3-compatible store. */
final class BucketStore implements ImageStore, AutoCloseable {

    /** For a call and all its retries. */
    private static final Duration TIMEOUT = Duration.ofMillis(2_500);

    /** A user who may not list the bucket is denied a key that does not exist. Wrong credentials have other codes. */
    private static final Set<String> MISSING = Set.of("NoSuchKey", "AccessDenied");

    /** A download holds one for as long as it lasts, so there are more than downloads and uploads can take together. */
    private static final int CONNECTIONS = 256;

    private final String bucket;
    private final S3Client s3;

    BucketStore(ImageSettings.S3 settings) {
        S3ClientBuilder client = S3Client.builder()
                .region(Region.of(settings.region()))
                .forcePathStyle(settings.pathStyle())
                .httpClientBuilder(
                        Apache5HttpClient.builder().maxConnections(CONNECTIONS).socketTimeout(TIMEOUT))
                // Many compatible stores know neither the SDK's trailing checksums nor its signed chunks.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .serviceConfiguration(options -> options.chunkedEncodingEnabled(false))
                .overrideConfiguration(options -> options.apiCallTimeout(TIMEOUT));
        if (!settings.endpoint().isEmpty()) {
            client.endpointOverride(URI.create(settings.endpoint()));
        }
        if (!settings.accessKey().isEmpty()) {
            client.credentialsProvider(StaticCredentialsProvider.create(
                    AwsBasicCredentials.create(settings.accessKey(), settings.secretKey())));
        }
        this.bucket = settings.bucket();
        this.s3 = client.build();
    }

    @Override
    public void put(String key, byte[] bytes) {
        try {
            s3.putObject(
                    object -> object.bucket(bucket).key(key),
                    software.amazon.awssdk.core.sync.RequestBody.fromBytes(bytes));
        } catch (SdkException e) {
            throw outage(e);
        }
    }

    @Override
    public Optional<StoredFile> open(String key) {
        try {
            var content = s3.getObject(object -> object.bucket(bucket).key(key));
            return Optional.of(new StoredFile(content, content.response().contentLength()));
        } catch (S3Exception e) {
            if (MISSING.contains(String.valueOf(e.awsErrorDetails().errorCode()))) {
                return Optional.empty();
            }
            throw outage(e);
        } catch (SdkException e) {
            throw outage(e);
        }
    }

    @Override
    public void delete(String key) {
        try {
            s3.deleteObject(object -> object.bucket(bucket).key(key));
        } catch (SdkException e) {
            throw outage(e);
        }
    }

    @Override
    public void close() {
        s3.close();
    }

    private static UncheckedIOException outage(SdkException failure) {
        return new UncheckedIOException(new IOException(failure));
    }
}
