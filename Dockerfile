# docker build -t tigergoat .
# docker run -p 127.0.0.1:8080:8080 -v tigergoat:/data tigergoat

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ARG TARGETARCH
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags=-s -o /out/tigergoat ./cmd/tigergoat
RUN mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /out/tigergoat /usr/local/bin/tigergoat
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
VOLUME /data
WORKDIR /data
USER 65532:65532
ENV TIGERGOAT_DB=/data/tigergoat.db TIGERGOAT_ADDR=:8080
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/tigergoat"]
CMD ["serve"]
