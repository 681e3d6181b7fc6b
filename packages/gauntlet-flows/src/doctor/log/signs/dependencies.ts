import { type Sign, sign } from "./sign.ts";

export const DEPENDENCIES: Sign[] = [
  sign(
    "version_missing",
    "outcome",
    /\bno matching version found for|\bno compatible version found/i, // npm, pnpm
    "npm error notarget No matching version found for tea@9.9.9.",
    "npm ERR! notarget No compatible version found: tea@9.9.9",
    /\bcouldn't find any versions for|\bno candidates found/i, // Yarn
    'error Couldn\'t find any versions for "tea" that matches "^9.9.9"',
    "➤ YN0082: │ tea@npm:9.9.9: No candidates found",
    /\bno version matching "/i, // Bun
    'error: No version matching "9.9.9" found for specifier "tea" (but package exists)',
    /\bcode ETARGET\b/,
    "npm error code ETARGET",
  ),
  sign(
    "version_missing",
    // These tools say the same when they cannot reach the registry.
    "symptom",
    /\b(?:no matching distribution found|could not find a version that satisfies)/i, // pip
    "ERROR: No matching distribution found for tea==9.9",
    "ERROR: Could not find a version that satisfies the requirement tea==9.9 (from versions: 1.0)",
    /\bthere (?:is|are) no versions? of|\b(?:no|doesn't have a source distribution or) wheels? (?:with a|for the)/i, // uv
    "╰─▶ Because there is no version of tea==9.9 and you require tea==9.9, we can conclude",
    "╰─▶ Because tea==1.0 has no wheels with a matching Python ABI tag and you require tea==1.0",
    /\bdoesn't match any versions|\bunable to find installation candidates/i, // Poetry
    "Because shop depends on tea (9.9) which doesn't match any versions, version solving failed.",
    "Unable to find installation candidates for tea (9.9)",
    /\bfailed to select a version for the requirement/i, // Cargo
    'error: failed to select a version for the requirement `tea = "^9.9"`',
    /\b(?:unknown revision(?! or path)|invalid (?:pseudo-)?version:|no matching versions for query)/i, // Go
    "go: example.com/tea@v1.9.0: unknown revision v1.9.0",
    "go: example.com/tea@v2.0.0: invalid version: module contains a go.mod file",
    'go: example.com/tea@v9: no matching versions for query "v9"',
    /\bversion '[^']+' for '[^']+' was not found/i, // apt
    "E: Version '9.9' for 'tea' was not found",
    /\bNU110[23]/, // NuGet
    "error NU1102: Unable to find package Tea with version (>= 9.9.0)",
    /\bcan no longer be found in that source/i, // Bundler
    "Your bundle is locked to tea (9.9) from rubygems repository, but that version can no longer be found in that source.",
    /\bno available releases match|\bdoes not have a package available for/i, // Terraform
    "acme/tea: no available releases match the given constraints 9.9.0",
    "Provider example.com/acme/tea v1.0.0 does not have a package available for your current platform, linux_arm64.",
  ),
  sign(
    "lockfile_stale",
    "outcome",
    /\bERR_PNPM_(?:OUTDATED_LOCKFILE|LOCKFILE_\w+|BROKEN_LOCKFILE|FROZEN_LOCKFILE\w*|NO_LOCKFILE)/,
    'ERR_PNPM_OUTDATED_LOCKFILE  Cannot install with "frozen-lockfile" because pnpm-lock.yaml is not up to date',
    /\blockfile (?:would have been (?:modified|created)|had changes)/i, // Yarn, Bun
    "➤ YN0028: │ The lockfile would have been modified by this install, which is explicitly forbidden.",
    /\block ?file (?:at )?(?:\S+ )?needs to be updated|\bcannot update the lock file/i, // Yarn, Cargo, uv
    "error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.",
    "error: cannot update the lock file /builds/shop/Cargo.lock because --locked was passed to prevent this",
    /\bpackage-lock\.json.{0,40} are in sync|\bmissing: \S+ from lock file|\block file's \S+ does not satisfy/i,
    "npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync.",
    "npm error Missing: tea@1.0.0 from lock file",
    "npm error Invalid: lock file's tea@1.0.0 does not satisfy tea@2.0.0",
    /\bchanged significantly since poetry\.lock|\bpoetry\.lock is not (?:consistent|up to date)/i,
    "pyproject.toml changed significantly since poetry.lock was last generated.",
    "Error: poetry.lock is not consistent with pyproject.toml.",
    /\block file is not compatible with|\bPipfile\.lock \S+ is out of date/i,
    "The lock file is not compatible with the current version of Poetry.",
    "Your Pipfile.lock (0a1b2c) is out of date. Expected: (3d4e5f).",
    /\b(?:missing go\.sum entry|updates to go\.(?:mod|sum) needed|inconsistent vendoring)/i,
    "main.go:4:2: missing go.sum entry for module providing package example.com/tea",
    "go: updates to go.mod needed; to update it:",
    "go: inconsistent vendoring in /builds/shop:",
    /\bdeployment mode after changing|\bfrozen mode is set/i, // Bundler
    "You are trying to install in deployment mode after changing",
    "The dependencies in your gemfile changed, but the lockfile can't be updated because frozen mode is set",
    /\bbundle (?:currently has \S+ locked at|only supports platforms)/i,
    'Your bundle only supports platforms ["arm64-darwin-23"] but your local platform is x86_64-linux.',
    /\bnot present in the lock file|\block file does not contain a compatible set/i, // Composer
    '- Required package "acme/tea" is not present in the lock file.',
    "Your lock file does not contain a compatible set of packages. Please run composer update.",
    /\bsandbox is not in sync/i, // CocoaPods
    "error: The sandbox is not in sync with the Podfile.lock.",
    /\bNU1004|\bNU1403/, // NuGet
    "error NU1004: The packages lock file is inconsistent with the project dependencies",
    "error NU1403: Package content hash validation failed for Tea.1.0.0.",
    /\binconsistent dependency lock file|\bmatch any of the checksums/i, // Terraform
    "│ Error: Inconsistent dependency lock file",
    "the cached package for example.com/acme/tea 1.0.0 does not match any of the checksums recorded",
    /\b(?:EINTEGRITY|ERR_PNPM_TARBALL_INTEGRITY|YN0018|integrity check(?:sum)? failed)/i,
    "npm error code EINTEGRITY",
    'ERR_PNPM_TARBALL_INTEGRITY  Got unexpected checksum for "https://registry.example.com/tea-1.0.0.tgz".',
    "➤ YN0018: │ tea@npm:1.0.0: The remote archive doesn't match the expected checksum",
    'error https://registry.example.com/tea-1.0.0.tgz: Integrity check failed for "tea"',
    /\bdo not match the hashes|\bin --require-hashes mode|\bhash for \S+ .{0,200}not found in known hashes/i,
    "ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.",
    "ERROR: In --require-hashes mode, all requirements must have their versions pinned with ==.",
    "Hash for tea (1.0) from archive tea-1.0.tar.gz not found in known hashes (was: sha256:0a1b2c)",
    /\bverifying \S+ checksum mismatch|\bdependency verification failed/i, // Go, Gradle
    "verifying example.com/tea@v1.0.0: checksum mismatch",
    "> Dependency verification failed for configuration ':classpath'",
  ),
  sign(
    "version_conflict",
    "outcome",
    /\b(?:unable to resolve dependency tree|conflicting peer dependency|ERR_PNPM_PEER_DEP_ISSUES)/i,
    "npm error ERESOLVE unable to resolve dependency tree",
    "npm error Conflicting peer dependency: tea@2.0.0",
    "ERR_PNPM_PEER_DEP_ISSUES  Unmet peer dependencies",
    /\bERESOLVE\b|\bEPEERINVALID/,
    "npm error code ERESOLVE",
    "npm ERR! code EPEERINVALID",
    /\b(?:have conflicting dependencies|ResolutionImpossible|resolution-too-deep|ResolutionTooDeep)/i, // pip
    "ERROR: Cannot install pot==1.0 and tea==2.0 because these package versions have conflicting dependencies.",
    "ERROR: ResolutionImpossible: for help visit the documentation",
    "error: resolution-too-deep",
    "pip._vendor.resolvelib.resolvers.ResolutionTooDeep: 200000",
    /\b(?:Contextual)?VersionConflict|\bhas requirement .* but you have/,
    "pkg_resources.ContextualVersionConflict: (tea 2.0 (/usr/lib), Requirement.parse('tea<2'), {'pot'})",
    "pot 1.0 has requirement tea<2, but you have tea 2.0.",
    /\bversion solving (?:has )?failed|\bno solution found when resolving/i, // Poetry, Bundler, uv
    "So, because shop depends on tea (^2.0), version solving failed.",
    "× No solution found when resolving dependencies:",
    /UnsatisfiableError|\bcould not solve for environment/i, // Conda
    "UnsatisfiableError: The following specifications were found to be incompatible with each other:",
    "Could not solve for environment specs",
    /\bconstructing the build plan|\bcould not resolve dependencies:$/i, // Stack, Cabal
    "Error: While constructing the build plan, the following exceptions were encountered:",
    "cabal: Could not resolve dependencies:",
    /\bcould not find compatible versions/i, // Bundler, CocoaPods
    'Bundler could not find compatible versions for gem "tea":',
    /\bcould not be resolved to an installable set|\bconflicts with your root composer\.json/i,
    "Your requirements could not be resolved to an installable set of packages.",
    "- acme/pot 1.0.0 requires acme/tea ^1.0 -> found acme/tea[1.0.0] but it conflicts with your root composer.json require (^2.0).",
    /\bRoot composer\.json requires/,
    "- Root composer.json requires acme/pot ^1.0 -> satisfiable by acme/pot[1.0.0].",
    /\bfailed to select a version for `/i, // Cargo
    "error: failed to select a version for `tea`.",
    /\b(?:have unmet dependencies|held broken packages|trying to overwrite '.*which is also in package)/i, // apt
    "The following packages have unmet dependencies:",
    "E: Unable to correct problems, you have held broken packages.",
    "trying to overwrite '/usr/bin/tea', which is also in package pot 1.0",
    /\bNU1107|\bNU1202|\berror NU160[58]|\bdetected package downgrade/i, // NuGet
    "error NU1107: Version conflict detected for Tea.",
    "error NU1202: Package Tea 9.0.0 is not compatible with net6.0",
    "error NU1605: Detected package downgrade: Tea from 2.0.0 to 1.0.0.",
    /\b(?:dependency convergence error|require upper bound dependencies error)/i, // Maven
    "Dependency convergence error for org.acme:tea:jar:1 paths to dependency are:",
    "Require upper bound dependencies error for org.acme:tea:1 paths to dependency are:",
    /\bduplicate class \S+ found in modules|\bno matching variant of/i, // Gradle
    "> Duplicate class org.acme.Tea found in modules tea-1.jar (org.acme:tea:1) and pot-1.jar (org.acme:pot:1)",
    "> No matching variant of org.acme:tea:2 was found.",
    /\bcompiled with an incompatible version of Kotlin/i,
    "Module was compiled with an incompatible version of Kotlin.",
    /\b(?:but was required as:|module declares its path as|ambiguous import: found)/i, // Go
    "but was required as: example.com/tea",
    "module declares its path as: example.com/acme/tea",
    "ambiguous import: found package example.com/tea/leaf in multiple modules:",
  ),
  sign(
    "package_missing",
    // The registry answered.
    "outcome",
    /\bcould not find artifact|\bfailure to find \S+ in|\bwas not found in \S+ during a previous attempt/i, // Maven
    "[ERROR] Could not find artifact org.acme:tea:jar:9 in central (https://maven.example.com)",
    "[ERROR] Failure to find org.acme:tea:jar:9 in https://maven.example.com was cached in the local repository",
    "[ERROR] org.acme:tea:jar:9 was not found in https://maven.example.com during a previous attempt.",
    /\bcould not find [\w.-]+:[\w.-]+:\S|\bcould not find any (?:version|matches) /i, // Gradle
    "> Could not find org.acme:tea:9.",
    "> Could not find any version that matches org.acme:tea:9.+.",
    /\bNU1101/, // NuGet
    "error NU1101: Unable to find package Tea. No packages exist with this id in source(s): example",
    /\bERR_PNPM_FETCH_404|\bnpm (?:error|ERR!) 404 Not Found - GET/i,
    "ERR_PNPM_FETCH_404  GET https://registry.example.com/tea: Not Found - 404",
    "npm error 404 Not Found - GET https://registry.example.com/tea - Not found",
    /\bno matching package (?:named|found)/i, // Cargo
    "error: no matching package named `tea` found",
    /\bcould not find (?:a valid )?gem|\bunable to find a specification for/i, // Bundler, CocoaPods
    "Could not find gem 'tea' in rubygems repository https://gems.example.com/ or installed locally.",
    "[!] Unable to find a specification for `Tea`",
    /\bcould not find a matching version of package|\bcould not be found in any version/i, // Composer
    "Could not find a matching version of package acme/tea.",
    "- The requested package acme/tea could not be found in any version, there may be a typo in the package name.",
  ),
  sign(
    "package_missing",
    "symptom",
    /\bis not in (?:this|the npm) registry|\bnpm (?:error|ERR!) 404/i,
    "'tea@1.0.0' is not in this registry.",
    "npm error 404 Note that you can also install from a",
    /\bunresolved dependency:|\bResolveException/i, // sbt
    "[error] unresolved dependency: org.acme#tea;9: not found",
    "[error] sbt.librarymanagement.ResolveException: Error downloading org.acme:tea:9",
    /\bunable to find (?:package|a match:)|\bno package (?:with name|\S+ available)|\bno match for argument/i, // dnf
    "Error: Unable to find a match: tea",
    "No package tea available.",
    "No match for argument: tea",
    /\bunable to resolve '?[\w.]+ \(>?= /i, // NuGet
    "error : Unable to resolve 'Tea (>= 9.0.0)' for 'net8.0'.",
    /\bcould not find \S+ in (?:any of the sources|locally installed)|\bGemNotFound/i, // Bundler
    "Could not find tea-1.0 in any of the sources",
    "Bundler::GemNotFound: Could not find tea-1.0.gem for installation",
    /\bcan't continue due to errors on dependencies/i, // Mix
    "** (Mix) Can't continue due to errors on dependencies",
    /\bERROR 404: Not Found|\breturned error: 404|\bHTTP error 404/i, // wget, curl, pip
    "ERROR 404: Not Found.",
    "curl: (22) The requested URL returned error: 404",
    "ERROR: HTTP error 404 while getting https://example.com/tea-1.0.tar.gz",
    /\breading http\S+: (?:404 Not Found|410 Gone)|\bunrecognized import path/i, // Go
    "go: example.com/tea@v1.9.0: reading https://proxy.example.com/tea/@v/v1.9.0.mod: 404 Not Found",
    'go: example.com/tea@v1.0.0: unrecognized import path "example.com/tea"',
    /\bno required module provides package|\bcannot find (?:module providing )?package/i,
    "main.go:4:2: no required module provides package example.com/tea; to add it:",
    'main.go:4:2: cannot find package "example.com/tea" in any of:',
    /\bfound \(v\S+\), but does not contain package/,
    "module example.com/tea@latest found (v1.2.0), but does not contain package example.com/tea/leaf",
    /\berror Error: http\S+ Not found|\ban unexpected error occurred: "http.*(?:404|not found)/i, // Yarn
    "error Error: https://registry.example.com/tea: Not found",
    'error An unexpected error occurred: "https://registry.example.com/tea: Not found".',
    /\bcouldn't find package "|\bYN0035.*(?:not found|404)/i,
    'error Couldn\'t find package "tea" on the "npm" registry.',
    "➤ YN0035: │ tea@npm:1.0.0: Package not found",
    /\bfile could not be downloaded \(HTTP\S+ 404/, // Composer
    'The "https://php.example.com/tea.zip" file could not be downloaded (HTTP/2 404 )',
    /\bunable to locate package|\bhas no installation candidate/i, // apt
    "E: Unable to locate package tea",
    "E: Package 'tea' has no installation candidate",
    /\b(?:does not have|no longer has) a release file|\bfailed to fetch \S+ +404/i,
    "E: The repository 'http://deb.example.com old Release' does not have a Release file.",
    "E: Failed to fetch http://deb.example.com/tea.deb  404  Not Found",
    /\bunable to select packages|\bunsatisfiable constraints/i, // apk
    "ERROR: unable to select packages:",
    "ERROR: unsatisfiable constraints:",
    /\b(?:PackagesNotFoundError|ResolvePackageNotFound|nothing provides)/i, // Conda
    "PackagesNotFoundError: The following packages are not available from current channels:",
    "ResolvePackageNotFound:",
    "- nothing provides requested tea 9.9",
    /\bno available formula|\bno such keg/i, // Homebrew
    'Error: No available formula with the name "tea".',
    "Error: No such keg: /usr/local/Cellar/tea",
    /\bthere is no package called|\bis not available for (?:this version|package)/i, // R
    "Error in library(tea) : there is no package called ‘tea’",
    "ERROR: dependency ‘tea’ is not available for package ‘shop’",
    /\bcould not resolve (?:all )?(?:dependencies|files|artifacts)|\bplugin \[id: .*was not found/i, // Gradle
    "> Could not resolve all files for configuration ':compileClasspath'.",
    "Plugin [id: 'org.acme.tea', version: '9'] was not found in any of the following sources:",
    /\bone of its dependencies could not be resolved|\bnon-resolvable (?:parent|import) POM/i, // Maven
    "[ERROR] Plugin org.acme:tea:9 or one of its dependencies could not be resolved",
    "[ERROR] Non-resolvable import POM: The following artifacts could not be resolved: org.acme:bom:pom:9",
    /\bfailed to (?:read artifact descriptor|collect dependencies)/i,
    "[ERROR] Failed to read artifact descriptor for org.acme:tea:jar:9",
    /\bfailed to query available provider|\bprovider \S+ not available for installation/i, // Terraform
    "│ Error: Failed to query available provider packages",
    'Provider "tea" not available for installation.',
    /\bcould not find a package configuration file|\bCould NOT find \w+ \(missing/i, // CMake
    'Could not find a package configuration file provided by "Tea" with any of',
    "Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)",
  ),
  sign(
    "package_missing",
    "reason",
    /\b(?:ModuleNotFound|Import)Error: No module named|\bDistributionNotFound|\bPackageNotFoundError: /,
    "ModuleNotFoundError: No module named 'tea'",
    "pkg_resources.DistributionNotFound: The 'tea' distribution was not found and is required by shop",
    "importlib.metadata.PackageNotFoundError: No package metadata was found for tea",
    /\bcannot load such file --|\bCan't locate \S+ in @INC/, // Ruby, Perl
    "LoadError: cannot load such file -- tea",
    "Can't locate Tea.pm in @INC (you may need to install the Tea module)",
    /\bcannot find -l\w|\bwas not found in the pkg-config search path|\bNo package '\S+' found/,
    "/usr/bin/ld: cannot find -ltea",
    "Package tea was not found in the pkg-config search path.",
    "No package 'tea' found",
    /\bFile `\S+\.(?:sty|cls)' not found/, // LaTeX
    "! LaTeX Error: File `tea.sty' not found.",
    /\b(?:cannot find module|can't resolve|failed to resolve import) ["'](?![./~#]|@\/|src\/|[A-Z]:)/i,
    "Error: Cannot find module 'tea'",
  ),
  sign(
    "version_conflict",
    "reason",
    /\bcannot import name .*(?:site|dist)-packages|\bImportError: (?:\S+ undefined symbol|DLL load failed)/,
    "ImportError: cannot import name 'brew' from 'tea' (/usr/lib/python3/site-packages/tea/__init__.py)",
    "ImportError: /usr/lib/python3/site-packages/tea/_tea.so: undefined symbol: brew",
    /\bbinary incompatibility|\bcompiled using NumPy 1\.x/,
    "ValueError: numpy.dtype size changed, may indicate binary incompatibility.",
    "A module that was compiled using NumPy 1.x cannot be run in",
    /\b(?:ERR_REQUIRE_ESM|ERR_PACKAGE_PATH_NOT_EXPORTED|compiled against a different Node\.js)/,
    "Error [ERR_REQUIRE_ESM]: require() of ES Module /builds/shop/node_modules/tea/index.js not supported.",
    "Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath './leaf' is not defined by \"exports\"",
    "was compiled against a different Node.js version using",
    /\b(?:NoSuchMethodError|NoSuchFieldError|AbstractMethodError|NoClassDefFoundError)/,
    "java.lang.NoSuchMethodError: 'void org.acme.Tea.brew()'",
    "java.lang.NoSuchFieldError: GREEN",
    "java.lang.AbstractMethodError: org.acme.Tea.brew()V",
    "java.lang.NoClassDefFoundError: org/acme/Tea",
    /\b[Yy]ou have already activated/, // Bundler
    "You have already activated tea 1.0, but your Gemfile requires tea 2.0.",
    // The compiler's complaint is about a library's files.
    /^(?:ERROR in |Error: )?(?:\.{1,2}\/)*node_modules\/\S+ (?:- )?error TS\d+/,
    "node_modules/tea/index.d.ts(9,3): error TS1005: ',' expected.",
    /^\S*\/pkg\/mod\/\S+\.go:\d+:\d+: /,
    "/go/pkg/mod/example.com/tea@v1.2.0/brew.go:9:2: undefined: leaf.Green",
  ),
  sign(
    "install_failed",
    "symptom",
    /\bfailed (?:building wheel for|to build (?:installable wheels|`))|\bcould not build wheels/i, // pip, uv
    "ERROR: Failed building wheel for tea",
    "ERROR: Could not build wheels for tea, which is required to install pyproject.toml-based projects",
    /\bmetadata-generation-failed|\bsubprocess-exited-with-error|\bsetup\.py egg_info"? (?:failed|did not)/i,
    "error: metadata-generation-failed",
    "error: subprocess-exited-with-error",
    "× python setup.py egg_info did not run successfully.",
    /\bcould not install packages due to|\bcannot uninstall ['\w]|\bcommand errored out with exit status/i,
    "ERROR: Could not install packages due to an OSError: [Errno 39] Directory not empty: 'tea'",
    "ERROR: Cannot uninstall 'tea'. It is a distutils installed project",
    "ERROR: Command errored out with exit status 1:",
    /\bPEP517 build of a dependency failed|\bChefBuildError/i, // Poetry
    "PEP517 build of a dependency failed",
    "ChefBuildError",
    /\bis not a supported wheel on this platform/,
    "ERROR: tea-1.0-cp39-cp39-win_amd64.whl is not a supported wheel on this platform.",
    /\bgyp ERR! (?:build|configure) error|\bYN0009|\bfailed at the \S+ (?:post|pre)?install script/i, // npm, Yarn
    "npm error gyp ERR! build error",
    "➤ YN0009: │ tea@npm:1.0.0 couldn't be built successfully (exit code 1)",
    "npm ERR! Failed at the tea@1.0.0 postinstall script.",
    /^error \S*node_modules\S+: Command failed/,
    "error /builds/shop/node_modules/tea: Command failed.",
    /\bfailed to build gem native extension|\ban error occurred while installing|\berror installing \S+:$/i, // Bundler
    "Gem::Ext::BuildError: ERROR: Failed to build gem native extension.",
    "An error occurred while installing tea (1.0), and Bundler cannot continue.",
    "ERROR:  Error installing tea:",
    /\bfailed to run custom build command for/i, // Cargo
    "error: failed to run custom build command for `tea-sys v1.0.0`",
    /\bcould not compile dependency/i, // Mix
    '** (Mix) Could not compile dependency :tea, "make" command failed.',
    /\b(?:NO_PUBKEY|EXPKEYSIG|dpkg: error processing)|^E: The repository .* is not signed/, // apt
    "The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 0A1B2C3D",
    "The following signatures were invalid: EXPKEYSIG 0A1B2C3D Acme Packages",
    "dpkg: error processing package tea (--configure):",
    "E: The repository 'http://deb.example.com stable InRelease' is not signed.",
    /\binstallation of package \S+ had non-zero exit/, // R
    "installation of package ‘tea’ had non-zero exit status",
  ),
];

export const DEPENDENCY_HINTS: Sign[] = [
  sign(
    "vulnerable",
    "hint",
    /^Severity: (?:moderate|high|critical)$|\berror NU190\d/, // npm audit, NuGet
    "Severity: high",
    "error NU1903: Warning As Error: Package 'Tea' 1.0.0 has a known high severity vulnerability",
    /\bvulnerabilit(?:y|ies) found!|\bfound [1-9]\d* known vulnerabilit/i, // cargo audit, pip-audit
    "error: 1 vulnerability found!",
    "Found 2 known vulnerabilities in 1 package",
    /\bdependencies were identified with (?:known )?vulnerabilities/, // Dependency-Check
    "One or more dependencies were identified with known vulnerabilities in shop:",
  ),
  sign(
    "install_failed",
    "hint",
    // An installed package has lost a file.
    /\bno such file or directory.*(?:node_modules|site-packages|_cacache)[\\/]/i,
    "npm error enoent ENOENT: no such file or directory, open '/builds/shop/node_modules/tea/package.json'",
    /\b(?:exit handler|cb\(\)) never called|\bcannot find matching keyid/i, // npm, Corepack
    "npm error Exit handler never called!",
    'Error: Cannot find matching keyid: {"signatures":[]}',
    /\bfailed to download module/i, // Terraform
    "│ Error: Failed to download module",
    /\bfailed to load source for dependency|\bfailed to (?:get|download) `\w/i, // Cargo
    "failed to load source for dependency `tea`",
    "error: failed to get `tea` as a dependency of package `shop v0.1.0`",
  ),
];

/** In the project's own files these are bugs. Raised in a library's, they show that it does not fit what is installed. */
export const MISFIT: Sign = sign(
  "version_conflict",
  "outcome",
  /^(?:E +)?(?:SyntaxError|AttributeError: module |ImportError: cannot import)/,
  "/builds/shop/node_modules/tea/index.js:3\nSyntaxError: Unexpected token '?'",
);
