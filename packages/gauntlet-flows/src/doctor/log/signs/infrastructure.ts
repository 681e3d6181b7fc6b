import { type Sign, sign } from "./sign.ts";

export const INFRASTRUCTURE: Sign[] = [
  sign(
    "disk_full",
    "exhaustion",
    /\b(?:no space left on device|ENOSPC\b|disk quota exceeded|not enough space on the disk)/i,
    "tar: shop.bin: Cannot write: No space left on device",
    "npm error code ENOSPC",
    "cp: error writing 'shop.bin': Disk quota exceeded",
    "System.IO.IOException: There is not enough space on the disk.",
    /\b(?:you don't have enough free space|node was low on resource|insufficient (?:disk )?space)/i,
    "E: You don't have enough free space in /var/cache/apt/archives/.",
    "The node was low on resource: ephemeral-storage.",
    "OpenJDK 64-Bit Server VM warning: Insufficient space for shared memory file:",
  ),
  sign(
    "out_of_memory",
    "exhaustion",
    /\b(?:heap out of memory|OutOfMemory(?:Error|Exception)|OOM ?killed|std::bad_alloc)/i,
    "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
    "java.lang.OutOfMemoryError: Java heap space",
    "Reason:       OOMKilled",
    "terminate called after throwing an instance of 'std::bad_alloc'",
    /\b(?:cannot allocate memory|ENOMEM\b|virtual memory exhausted|memory allocation of \d+ bytes failed)/i,
    "OSError: [Errno 12] Cannot allocate memory",
    "Error: spawn ENOMEM",
    "virtual memory exhausted: Operation not permitted",
    "memory allocation of 1073741824 bytes failed",
    /\b(?:error|fatal|runtime|cuda):? out of memory/i,
    "fatal error: runtime: out of memory",
    /\b(?:allowed memory size of \d+ bytes|insufficient memory for the java|paging file is too small)/i,
    "PHP Fatal error:  Allowed memory size of 134217728 bytes exhausted (tried to allocate 4096 bytes)",
    "There is insufficient memory for the Java Runtime Environment to continue.",
    "OSError: [WinError 1455] The paging file is too small for this operation to complete.",
    /\b(?:killed signal terminated program|signal: (?:9, SIGKILL|killed)|internal compiler error: killed)/i,
    "c++: fatal error: Killed signal terminated program cc1plus",
    "go build example.com/shop: /usr/local/go/pkg/tool/linux_amd64/compile: signal: killed",
    "g++: internal compiler error: Killed (program cc1plus)",
    /^(?:\S+: line \d+: +\d+ )?Killed(?:$| {2}|: 9)|^(?:E +)?MemoryError\b/,
    "/bin/bash: line 140:    15 Killed                  npm run build",
    "MemoryError",
    /\bexit(?:ed)?(?: with)?(?: (?:code|status|value))?:? 137\b/i,
    "ERROR: Job failed: exit code 137",
  ),
  sign(
    "rate_limit",
    "reason",
    /\b(?:toomanyrequests|too many requests|rate limit (?:exceeded|reached)|reached your (?:\w+ )?pull rate limit)/i,
    "toomanyrequests: Rate exceeded",
    "npm error 429 Too Many Requests - GET https://registry.example.com/tea",
    "API rate limit exceeded for 192.0.2.7.",
    "You have reached your unauthenticated pull rate limit.",
    /\b(?:status(?: code)?|error|code|http|returned|response):? E?429\b/i,
    "curl: (22) The requested URL returned error: 429",
    /\bquota (?:has been )?(?:exceeded|hit)|\bover its data quota|\bexceeded its LFS budget/i,
    "Error: Failed to CreateArtifact: Artifact storage quota has been hit.",
    "batch response: This repository is over its data quota.",
    "batch response: This repository exceeded its LFS budget.",
    /\bsecondary rate limit|\bThrottlingException|\bAPI limit .*exhausted/i,
    "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.",
    "An error occurred (ThrottlingException) when calling the GetParameter operation: Rate exceeded",
    "GitHub API limit (60 calls/hr) is exhausted, could not fetch https://api.example.com/repos/acme/tea",
  ),
  sign(
    "network",
    "reason",
    // Names
    /\bcould(?: not|n't) resolve (?:host|proxy)|\bunable to resolve host/i,
    "fatal: unable to access 'https://example.com/shop.git/': Could not resolve host: example.com",
    "wget: unable to resolve host address 'example.com'",
    /\btemporary failure (?:in name resolution|resolving)|\bEAI_AGAIN|\bgetaddrinfo (?:ENOTFOUND|failed)/i,
    "socket.gaierror: [Errno -3] Temporary failure in name resolution",
    "npm error code EAI_AGAIN",
    "Error: getaddrinfo ENOTFOUND example.com",
    /\b(?:name or service not known|no such host|UnknownHostException|server misbehaving)/i,
    "socket.gaierror: [Errno -2] Name or service not known",
    "dial tcp: lookup example.com: no such host",
    "java.net.UnknownHostException: example.com",
    "dial tcp: lookup example.com on 127.0.0.11:53: server misbehaving",
    // The server's own errors
    /\b50[0234]\W{1,4}(?:Server Error: )?(?:internal server error|bad gateway|gateway time-?out)/i,
    "received unexpected HTTP status: 502 Bad Gateway",
    /\b503\W{1,4}(?:Server Error: )?(?:service (?:temporarily )?unavailable|backend|first byte)/i,
    "npm error 503 Service Unavailable - GET https://registry.example.com/tea",
    /\b(?:bad gateway|service unavailable|gateway time-?out)\W{1,3}50[234]/i,
    "bad response Service Unavailable 503 (https://gems.example.com/specs.4.8.gz)",
    /\b(?:status(?: code)?|response(?: code)?|http(?: error|\/[\d.]+)?)[:=]? \(?5(?:0[234]|2\d)\b/i,
    "Error: Request failed with status code 502",
    /\b(?:returned(?: error)?|code(?: is| =)?|responded with)[:=]? \(?E?5(?:0[234]|2\d)\b/i,
    "Return code is: 502 , ReasonPhrase:Bad Gateway.",
    "curl: (22) The requested URL returned error: 503",
    /\bgot 50[234]\b|\breturned error: 500|\bnpm (?:error|ERR!) (?:code E500|network)/i,
    "failed to get successful HTTP response from `https://index.example.com/config.json`, got 502",
    "curl: (22) The requested URL returned error: 500",
    "npm error network This is a problem related to network connectivity.",
    /\bunable to handle this request due to load/i, // Gitaly
    "remote: GitLab is currently unable to handle this request due to load.",
    // Connections
    /\b(?:E(?:SOCKET)?TIMEDOUT|ECONNRESET|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|socket hang up)\b/i,
    "npm error code ETIMEDOUT",
    "npm error code ECONNRESET",
    "Error: connect ENETUNREACH 192.0.2.7:443",
    "Error: connect EHOSTUNREACH 192.0.2.7:443",
    "npm error code ERR_SOCKET_TIMEOUT",
    "Error: socket hang up",
    /\b(?:connect(?:ion)?|read|handshake|i\/o) time(?:d ?)?out|\bClient\.Timeout exceeded/i,
    "net/http: TLS handshake timeout",
    "context deadline exceeded (Client.Timeout exceeded while awaiting headers)",
    /\b(?:Read|Connect|Socket|Open)Timeout(?:Error|Exception)?\b/i,
    "Net::OpenTimeout: execution expired",
    /\bconnection (?:was )?reset|\bconnection broken|\bnetwork is unreachable|\bno route to host/i,
    "ConnectionResetError: [Errno 104] Connection reset by peer",
    "urllib3.exceptions.ProtocolError: (\"Connection broken: InvalidChunkLength(got length b'', 0 bytes read)\")",
    "OSError: [Errno 101] Network is unreachable",
    "ssh: connect to host example.com port 22: No route to host",
    /\b(?:closed by remote|forcibly closed by the remote) host|\bremote (?:end|host) (?:hung up|closed|terminated)/i,
    "kex_exchange_identification: Connection closed by remote host",
    "fatal: the remote end hung up unexpectedly",
    /\bempty reply from server|\bNoHttpResponseException|\bstream error: stream ID/i,
    "curl: (52) Empty reply from server",
    "org.apache.http.NoHttpResponseException: example.com:443 failed to respond",
    "stream error: stream ID 7; INTERNAL_ERROR; received from peer",
    /\bgnutls(?:_handshake\(\) failed| recv error)|\bSSL_ERROR_SYSCALL|\bSSL peer shut down incorrectly/i,
    "gnutls_handshake() failed: The TLS connection was non-properly terminated.",
    "OpenSSL SSL_connect: SSL_ERROR_SYSCALL in connection to example.com:443",
    "Caused by: java.io.EOFException: SSL peer shut down incorrectly",
    /\bcould not connect to [a-z][\w-]*\.[\w.-]+:\d|\bfailed to connect to [a-z][\w-]*\.[\w.-]+ port/i,
    "Could not connect to deb.example.com:80 (192.0.2.7). - connect (111: Connection refused)",
    "curl: (7) Failed to connect to example.com port 443: Connection refused",
    // Transfers that were cut short
    /\b(?:IncompleteRead|retrieval incomplete|premature end of content-length|response ended prematurely)/i,
    "http.client.IncompleteRead: IncompleteRead(512 bytes read, 1024 more expected)",
    "urllib.error.ContentTooShortError: <urlopen error retrieval incomplete: got only 512 out of 1024 bytes>",
    "Premature end of Content-Length delimited message body (expected: 1,024; received: 512)",
    "urllib3.exceptions.ProtocolError: Response ended prematurely",
    /\b(?:RPC failed|early EOF|unexpected disconnect)/i, // git
    "error: RPC failed; curl 92 HTTP/2 stream 0 was not closed cleanly",
    "fatal: early EOF",
    "fetch-pack: unexpected disconnect while reading sideband packet",
    // Tools' own words for it
    /\bcurl(?:: \(| error )(?:6|18|28|35|52|56|92)\b/i,
    "curl: (18) transfer closed with 512 bytes remaining to read",
    /\bspurious network error|\btrouble with your network/i, // Cargo, Yarn
    'warning: spurious network error (2 tries remaining): [7] Couldn\'t connect to server\nerror: failed to select a version for the requirement `tea = "^1"`',
    'info There appears to be trouble with your network connection. Retrying...\nerror Couldn\'t find package "tea" on the "npm" registry.',
    /\b(?:hash sum mismatch|mirror sync in progress|keyserver receive failed)/i, // apt
    "E: Failed to fetch http://deb.example.com/tea.deb  Hash Sum mismatch",
    "File has unexpected size (512 != 1024). Mirror sync in progress?",
    "gpg: keyserver receive failed: Server indicated a failure",
    /\btemporary error \(try again|\bnetwork error \(check Internet/i, // apk
    "ERROR: https://apk.example.com/main: temporary error (try again later)",
    "ERROR: https://apk.example.com/main: network error (check Internet connection and firewall)",
    /\bCondaHTTPError: HTTP 000|\bcould not fetch specs from|\bfailed to download metadata for repo/i,
    "CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://conda.example.com/repodata.json>",
    "Could not fetch specs from https://gems.example.com/",
    "Error: Failed to download metadata for repo 'appstream'",
  ),
  sign(
    "lock_held",
    "reason",
    /\bacquiring the state lock|\bthe stack is currently locked/i, // Terraform, Pulumi
    "│ Error: Error acquiring the state lock",
    "error: the stack is currently locked by 1 lock(s).",
    /\banother operation \(install\/upgrade\/rollback\) is in progress/i, // Helm
    "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress",
    /\bcould not acquire change log lock|\bConcurrentMigrationError/i, // Liquibase, Rails
    "liquibase.exception.LockException: Could not acquire change log lock.  Currently locked by runner-7",
    "ActiveRecord::ConcurrentMigrationError:",
    /\bcould not get lock \/var|\w\.lock': File exists|\btimeout waiting to lock/i, // apt, git, Gradle
    "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 15 (apt-get)",
    "fatal: Unable to create '/builds/shop/.git/index.lock': File exists.",
    "> Timeout waiting to lock journal cache (/cache/.gradle/caches/journal-1).",
  ),
  sign(
    "runner_failure",
    "reason",
    /^ERROR: Preparation failed/,
    "ERROR: Preparation failed: exit status 1",
    /\bChannelClosedException|\bagent (?:went offline|was removed)/i, // Jenkins
    'hudson.remoting.ChannelClosedException: Channel "unknown": Remote call on shop-1 failed.',
    "Agent went offline during the build",
    /\berror dialing backend|\betcdserver: (?:request timed out|leader changed)/i, // Kubernetes
    "Error from server: error dialing backend: EOF",
    "Error from server: etcdserver: request timed out",
    /\bapplying cgroup configuration|\bport is already allocated/i, // Docker
    "applying cgroup configuration for process caused: mkdir /sys/fs/cgroup/docker: read-only file system",
    "Bind for 0.0.0.0:8080 failed: port is already allocated",
    /\binput\/output error|\bstale file handle|\bfork: (?:retry: )?resource temporarily unavailable/i,
    "cp: error reading 'shop.bin': Input/output error",
    "rm: cannot remove '/cache/shop': Stale file handle",
    "bash: fork: retry: Resource temporarily unavailable",
    /\btimeout waiting for emulator/i,
    "Error: Timeout waiting for emulator to boot.",
  ),
];

/** Tools use the same words when the server did answer, with "not found" or a refusal of plain HTTP. */
function unlessAnswered({ source }: RegExp): RegExp {
  return new RegExp(`(?:${source})(?!.*(?:404|blocked mirror|HTTPS Required))`, "i");
}

/** A download that failed for no reason that another sign names, such as a refused login. */
export const FAILED_DOWNLOAD: Sign = sign(
  "network",
  "reason",
  unlessAnswered(/\bcould not transfer (?:artifact|metadata)/), // Maven
  "[ERROR] Could not transfer artifact org.acme:tea:jar:1 from/to central (https://maven.example.com)",
  unlessAnswered(/\bcould not (?:GET|HEAD) 'http/), // Gradle
  "> Could not GET 'https://maven.example.com/org/acme/tea/1/tea-1.pom'.",
  unlessAnswered(
    /\bunable to connect to [\w.-]+:http|\bfailed to fetch http\S+ +(?:connection|file has unexpected size)/,
  ), // apt
  "Unable to connect to deb.example.com:http:",
  unlessAnswered(/\bmax retries exceeded with url/), // urllib3
  "HTTPSConnectionPool(host='example.com', port=443): Max retries exceeded with url: /simple/tea/",
  unlessAnswered(/\bnet\/http: request canceled|\b(?:Get|Head|Post|Put) "?https:\S+ (?:unexpected )?EOF/), // Go
  'Error response from daemon: Get "https://registry.example.com/v2/": EOF',
  unlessAnswered(/\berror sending request for url|\berror: failed to (?:fetch|download from) `http/), // Cargo, uv
  "Caused by: error sending request for url (https://example.com/simple/tea/)",
  unlessAnswered(/\bunable to load the service index|\bfailed to retrieve information about .* remote source/), // NuGet
  "error NU1301: Unable to load the service index for source https://nuget.example.com/v3/index.json.",
  unlessAnswered(/\bGem::RemoteFetcher::FetchError/),
  "ERROR:  While executing gem ... (Gem::RemoteFetcher::FetchError)",
  unlessAnswered(/\bfile could not be downloaded/), // Composer
  'The "https://php.example.com/packages.json" file could not be downloaded: failed to open stream',
);

export const INFRASTRUCTURE_HINTS: Sign[] = [
  sign(
    "runner_failure",
    "hint",
    /\bEEXIST.*\.lock\b|\b(?:text file|device or resource|resource) busy|\bbeing used by another process/i,
    "Error: EEXIST: file already exists, mkdir '/cache/tea.lock'",
    "rm: cannot remove '/builds/shop': Device or resource busy",
    "The process cannot access the file 'shop.dll' because it is being used by another process.",
    /\bcontainer name \S+ is already in use|\bno such container|\bOCI runtime \w+ failed/i, // Docker
    'Conflict. The container name "/shop" is already in use by container "0a1b2c".',
    "Error response from daemon: No such container: shop",
    "OCI runtime exec failed: exec failed: cannot exec in a stopped container: unknown",
  ),
  sign(
    "timeout",
    "hint",
    /\btimeout exceeded: try increasing/i, // golangci-lint
    'level=error msg="Timeout exceeded: try increasing it by passing --timeout option"',
  ),
  sign(
    "disk_full",
    "hint",
    /\btoo many open files/i,
    "Error: EMFILE: too many open files, open '/builds/shop/src/cart.js'",
  ),
  sign(
    "out_of_memory",
    "hint",
    /\b(?:out of memory|SIGKILL|daemon (?:has )?disappeared)/i,
    "cc1plus: out of memory allocating 65536 bytes after a total of 3145728 bytes",
    "npm error signal SIGKILL",
    "Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)",
  ),
  sign(
    "network",
    "hint",
    /\b(?:connection refused|ECONNREFUSED|context deadline exceeded|operation (?:has )?timed out)/i,
    "ConnectionRefusedError: [Errno 111] Connection refused",
    "Error: connect ECONNREFUSED 127.0.0.1:8080",
    "Error: UPGRADE FAILED: context deadline exceeded",
    "System.Net.WebException: The operation has timed out.",
    /\b(?:internal server error|service unavailable|bad gateway)/i,
    "Error: Internal Server Error",
    "Error: Service Unavailable",
    "Error: Bad Gateway",
    /\bTypeError: fetch failed|\bSocketException|\bread on closed response body/,
    "TypeError: fetch failed",
    "java.net.SocketException: Socket closed",
    "http: read on closed response body",
    /\bunknown blob|\bblob upload (?:unknown|invalid)/, // A registry lost a layer during a push.
    "unknown blob",
    "blob upload unknown",
    // A download that was cut short
    /^gzip: stdin: unexpected end of file|\bunexpected EOF in archive|\bBadZipFile/i,
    "gzip: stdin: unexpected end of file",
    "tar: Unexpected EOF in archive",
    "zipfile.BadZipFile: File is not a zip file",
  ),
];
