#!/usr/bin/env node
import { createProgram, runProgram } from "@gauntlet/cli";
import manifest from "../package.json";
import { addAuthorizeCommand } from "./delivery/authorize/command.ts";
import { addIncidentCommand } from "./delivery/incident/command.ts";
import { addOutcomesCommand } from "./delivery/outcomes/command.ts";
import { addReleaseCommand } from "./delivery/release/command.ts";
import { addRollbackCommand } from "./delivery/rollback/command.ts";
import { addShippedCommand } from "./delivery/shipped/command.ts";
import { addDoctorCommand } from "./doctor/command.ts";
import { addFindingsCommand } from "./findings/command.ts";
import { addGovernCommand } from "./govern/command.ts";
import { addImpactCommand } from "./impact/command.ts";
import { addMcpCommand } from "./mcp/command.ts";

const program = createProgram(manifest);
addGovernCommand(program);
addMcpCommand(program);
addDoctorCommand(program);
addFindingsCommand(program);
addImpactCommand(program);
addAuthorizeCommand(program);
addRollbackCommand(program);
addShippedCommand(program);
addIncidentCommand(program);
addReleaseCommand(program);
addOutcomesCommand(program);
await runProgram(program);
